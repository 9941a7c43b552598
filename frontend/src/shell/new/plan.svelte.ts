/** A table that is being thought up. It survives a look at the rules, and its settings serve for the next table. */
import { api, ask, type GameId, type Table } from '../../api/client';
import { offers, type GameOffer, type GameOption } from '../../api/games.svelte';
import { session } from '../../api/session.svelte';
import { tables } from '../../api/tables.svelte';
import { recall, remember } from '../../ui/storage';
import { toastError } from '../../ui/toast.svelte';
import { seat, type Sitter } from '../lobby/seating';
import { USUAL_PACE } from './pace';

type Value = GameOption['default'];

export class Plan {
  game = $state(recall('last-game', ''));
  wantedSeats = $state(2);
  hostPlays = $state(true);
  autoStart = $state(true);
  resignOnTimeout = $state(false);
  allowText = $state(false);
  #sitters = $state.raw<Sitter[]>([]);
  #pace = $state<number | null>();
  #chosen = $state<Record<string, Value>>({});

  get offer(): GameOffer {
    return offers.get(this.game) ?? (offers.all[0] as GameOffer);
  }

  get seats(): number {
    return Math.min(Math.max(this.wantedSeats, this.offer.min_seats), this.offer.max_seats);
  }

  /** Those named for a seat, as far as there are seats. */
  get sitters(): Sitter[] {
    return this.#sitters.slice(0, this.seats - Number(this.hostPlays));
  }

  set sitters(sitters: Sitter[]) {
    this.#sitters = sitters;
  }

  get freeSeats(): number {
    return this.seats - Number(this.hostPlays) - this.sitters.length;
  }

  /** Whether everyone is a bot or on this phone. */
  get allHere(): boolean {
    return this.freeSeats === 0 && this.sitters.every(({ kind }) => kind !== 'friend');
  }

  /** Until one is chosen, no clock when nobody is elsewhere. */
  get pace(): number | null {
    return this.#pace !== undefined ? this.#pace : this.allHere ? null : USUAL_PACE;
  }

  set pace(seconds: number | null) {
    this.#pace = seconds;
  }

  /** Those that change something at this number of seats. */
  get options(): GameOption[] {
    return this.offer.options.filter(({ matters_up_to }) => this.seats <= (matters_up_to ?? Infinity));
  }

  value(option: GameOption): Value {
    const value = this.#chosen[`${this.offer.id}.${option.id}`];
    const limit = option.choices.find((choice) => choice.value === value)?.max_seats ?? Infinity;
    return value === undefined || this.seats > limit ? option.default : value;
  }

  choose(option: GameOption, value: Value): void {
    this.#chosen[`${this.offer.id}.${option.id}`] = value;
  }

  /** A seat that can't be filled is reported and stays free, in a lobby that can mend it. */
  async create(): Promise<Table> {
    const body = {
      game: this.offer.id as GameId,
      seats: this.seats,
      options: Object.fromEntries(this.options.map((option) => [option.id, this.value(option)])),
      turn_seconds: this.pace,
      host_plays: this.hostPlays,
      auto_start: this.autoStart,
      on_timeout: this.resignOnTimeout && this.pace !== null ? ('resign' as const) : undefined,
      allow_text: this.allowText,
    };
    const table = await ask(api.POST('/api/v1/tables/', { body }));
    await tables.accept(table);
    for (const sitter of this.sitters) await seat(table, sitter).catch(toastError);
    remember('last-game', table.game);
    this.#sitters = [];
    this.#pace = undefined;
    return table;
  }
}

let draft: Plan | null = null;

session.onForget(() => (draft = null));

export function currentPlan(): Plan {
  return (draft ??= new Plan());
}
