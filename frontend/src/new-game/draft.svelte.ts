/** The state of the "New game" form. */
import { api, unwrap, type GameId, type Table } from '../api/client';
import { gameSpecs, type GameSpec, type GameOption } from '../api/games.svelte';
import { tables } from '../api/tables.svelte';
import { readStored, writeStored } from '../device/storage';
import { isOverDays, USUAL_PACE } from '../games/pace';
import { sizesAt } from '../lobby/head-starts';
import type { Plan } from '../lobby/length';
import type { Occupant } from '../lobby/seating';

type Value = GameOption['default'];
/** The host, somebody who was picked, or a free seat, counted from the last. */
type Place = 'host' | Occupant | number;

export class TableDraft {
  game = $state(readStored('last-game', ''));
  wantedSeats = $state(2);
  hostPlays = $state(true);
  autoStart = $state(true);
  resignOnTimeout = $state(false);
  allowText = $state(false);
  clubId = $state<string | null>(null);
  offersSeats = $state(true);
  #sitters = $state.raw<Occupant[]>([]);
  #pace = $state<number | null>();
  #chosen = $state<Record<string, Value>>({});
  #headStarts = $state.raw<{ game: string; place: Place; size: number }[]>([]);

  /** It starts with the settings of the `previous` table, but not its company or its pace. */
  constructor(previous: TableDraft | null) {
    if (!previous) return;
    const { wantedSeats, hostPlays, autoStart, resignOnTimeout, allowText } = previous;
    Object.assign(this, { wantedSeats, hostPlays, autoStart, resignOnTimeout, allowText });
    this.#chosen = { ...previous.#chosen };
  }

  get spec(): GameSpec {
    return gameSpecs.get(this.game) ?? (gameSpecs.all[0] as GameSpec);
  }

  get seats(): number {
    return Math.min(Math.max(this.wantedSeats, this.spec.min_seats), this.spec.max_seats);
  }

  /** Those who were picked for a seat, cut to the number of seats. */
  get occupants(): Occupant[] {
    return this.#sitters.slice(0, this.seats - Number(this.hostPlays));
  }

  set occupants(occupants: Occupant[]) {
    this.#sitters = occupants;
  }

  get freeSeats(): number {
    return this.seats - Number(this.hostPlays) - this.occupants.length;
  }

  /** Whether everyone is a bot or on this phone. */
  get allHere(): boolean {
    return this.freeSeats === 0 && this.occupants.every(({ kind }) => kind !== 'friend');
  }

  /** By default there is no clock if everyone is a bot or on this phone. */
  get pace(): number | null {
    return this.#pace !== undefined ? this.#pace : this.allHere ? null : USUAL_PACE;
  }

  set pace(seconds: number | null) {
    this.#pace = seconds;
  }

  /** The options that have an effect at this number of seats. */
  get options(): GameOption[] {
    return this.spec.options.filter(({ matters_up_to }) => this.seats <= (matters_up_to ?? Infinity));
  }

  value(option: GameOption): Value {
    const proposed = option.proposed_when_slow && this.#isSlow ? true : option.default;
    return this.#limit(option) < this.seats ? option.default : (this.#wanted(option) ?? proposed);
  }

  /** What decides how long the game takes. */
  get plan(): Plan {
    const bots = this.occupants.filter(({ kind }) => kind === 'bot').length;
    return {
      game: this.spec.id,
      seats: this.seats,
      options: this.#values,
      turn_seconds: this.pace,
      people: this.seats - bots,
      devices: this.#devices,
    };
  }

  get #values(): Table['options'] {
    return Object.fromEntries(this.options.map((option) => [option.id, this.value(option)]));
  }

  /** This phone if anyone plays on it, and one for each friend and each free seat. */
  get #devices(): number {
    const kinds = this.occupants.map(({ kind }) => kind);
    const friends = kinds.filter((kind) => kind === 'friend').length;
    const here = this.hostPlays || kinds.some((kind) => kind !== 'friend' && kind !== 'bot');
    return Number(here) + friends + this.freeSeats;
  }

  get #isSlow(): boolean {
    return isOverDays(this.pace) && this.#devices > 1;
  }

  /** The variants that were chosen, and are off because they are for fewer players. */
  get dropped(): { label: string; limit: number }[] {
    return this.spec.options
      .map((option) => ({ label: option.label, limit: this.#limit(option) }))
      .filter(({ limit }) => limit < this.seats);
  }

  #wanted(option: GameOption): Value | undefined {
    return this.#chosen[`${this.spec.id}.${option.id}`];
  }

  /** The most players that the chosen value is for. */
  #limit(option: GameOption): number {
    const wanted = this.#wanted(option);
    if (wanted === undefined || wanted === option.default) return Infinity;
    const choice = option.choices.find(({ value }) => value === wanted);
    return Math.min(choice?.max_seats ?? Infinity, option.matters_up_to ?? Infinity);
  }

  choose(option: GameOption, value: Value): void {
    this.#chosen[`${this.spec.id}.${option.id}`] = value;
  }

  /** In the order that the server takes head starts. */
  get places(): Place[] {
    const free = Array.from({ length: this.freeSeats }, (_, index) => this.freeSeats - 1 - index);
    return [...(this.hostPlays ? ['host' as const] : []), ...this.occupants, ...free];
  }

  #wantedHeadStart(place: Place): number {
    return this.#headStarts.findLast((one) => one.game === this.spec.id && one.place === place)?.size ?? 0;
  }

  get #largestHeadStart(): number {
    return sizesAt(this.plan).at(-1) ?? 0;
  }

  headStart(place: Place): number {
    return Math.min(this.#wantedHeadStart(place), this.#largestHeadStart);
  }

  /** The most that this table allows, if a head start was cut down to it. */
  get headStartCutTo(): number | null {
    const largest = this.#largestHeadStart;
    return this.places.some((place) => this.#wantedHeadStart(place) > largest) ? largest : null;
  }

  giveHeadStart(place: Place, size: number): void {
    this.#headStarts = [...this.#headStarts, { game: this.spec.id, place, size }];
  }

  async create(): Promise<Table> {
    const body = {
      game: this.spec.id as GameId,
      seats: this.seats,
      options: this.#values,
      turn_seconds: this.pace,
      host_plays: this.hostPlays,
      auto_start: this.autoStart,
      on_timeout: this.resignOnTimeout && this.pace !== null ? ('resign' as const) : undefined,
      allow_text: this.allowText,
      head_starts: this.places.map((place) => this.headStart(place)),
      company: this.occupants.map((one) =>
        one.kind === 'bot'
          ? { bot: one.level }
          : one.kind === 'local'
            ? { local: one.name }
            : { [one.kind]: one.id },
      ),
    };
    const table = await unwrap(
      this.clubId
        ? api.POST('/api/v1/clubs/{id}/tables/', {
            params: { path: { id: this.clubId } },
            body: { ...body, open: this.offersSeats && this.freeSeats > 0 },
          })
        : api.POST('/api/v1/tables/', { body }),
    );
    await tables.accept(table);
    writeStored('last-game', table.game);
    return table;
  }
}
