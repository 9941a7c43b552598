/** The state of the "New game" form. It is kept while the player reads the rules, and for the next table. */
import { api, unwrap, type GameId, type Table } from '../api/client';
import { gameSpecs, type GameSpec, type GameOption } from '../api/games.svelte';
import { session } from '../api/session.svelte';
import { tables } from '../api/tables.svelte';
import { readStored, writeStored } from '../device/storage';
import { USUAL_PACE } from '../games/pace';
import { seat, type Occupant } from '../lobby/seating';
import { toastError } from '../ui/toast.svelte';

type Value = GameOption['default'];

export class TableDraft {
  game = $state(readStored('last-game', ''));
  wantedSeats = $state(2);
  hostPlays = $state(true);
  autoStart = $state(true);
  resignOnTimeout = $state(false);
  allowText = $state(false);
  #sitters = $state.raw<Occupant[]>([]);
  #pace = $state<number | null>();
  #chosen = $state<Record<string, Value>>({});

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
    const value = this.#chosen[`${this.spec.id}.${option.id}`];
    const limit = option.choices.find((choice) => choice.value === value)?.max_seats ?? Infinity;
    return value === undefined || this.seats > limit ? option.default : value;
  }

  choose(option: GameOption, value: Value): void {
    this.#chosen[`${this.spec.id}.${option.id}`] = value;
  }

  /** If a seat can't be filled, a toast says so, and it stays free in the lobby. */
  async create(): Promise<Table> {
    const body = {
      game: this.spec.id as GameId,
      seats: this.seats,
      options: Object.fromEntries(this.options.map((option) => [option.id, this.value(option)])),
      turn_seconds: this.pace,
      host_plays: this.hostPlays,
      auto_start: this.autoStart,
      on_timeout: this.resignOnTimeout && this.pace !== null ? ('resign' as const) : undefined,
      allow_text: this.allowText,
    };
    const table = await unwrap(api.POST('/api/v1/tables/', { body }));
    await tables.accept(table);
    for (const occupant of this.occupants) await seat(table, occupant).catch(toastError);
    writeStored('last-game', table.game);
    this.#sitters = [];
    this.#pace = undefined;
    return table;
  }
}

let current: TableDraft | null = null;

session.onClear(() => (current = null));

export function currentDraft(): TableDraft {
  return (current ??= new TableDraft());
}
