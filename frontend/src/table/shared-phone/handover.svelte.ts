/** Tracks who holds the phone, when several seats are played from it. */
import type { Table } from '../../api/client';
import { awaited, isShared, mySeats } from '../../api/seats';
import { tables } from '../../api/tables.svelte';
import type { Game } from '../../games/game';

export class Handover {
  #table: () => Table;
  #game: Game;
  /** With secrets, the seat that confirmed holding the phone. With none, the seat that the board is drawn for. */
  #holder = $state<number | null>(null);

  constructor(table: () => Table, game: Game) {
    this.#table = table;
    this.#game = game;
    if (!this.hasSecrets) this.#holder = this.next ?? table().you;
  }

  /** Whether those who share this phone have something to hide from each other. */
  get hasSecrets(): boolean {
    const table = this.#table();
    return isShared(table) && this.#game.hasSecrets(table.options, table.seats.length);
  }

  /** The seat that the board is drawn for. */
  get viewer(): number | null {
    const table = this.#table();
    if (!isShared(table)) return table.you;
    return this.hasSecrets && this.#holder !== table.you ? null : this.#holder;
  }

  /** The seat on this phone that should answer next. */
  get next(): number | null {
    const table = this.#table();
    const asked = awaited(table, mySeats(table)).map(({ seat }) => seat);
    return asked.find((seat) => seat === table.you) ?? asked[0] ?? null;
  }

  /** The seat that the phone must be passed to. */
  get passTo(): number | null {
    return this.hasSecrets && this.viewer === null ? this.next : null;
  }

  /** Shows a seat its own view, which may have to be fetched. */
  async give(seat: number): Promise<void> {
    const { id, you } = this.#table();
    if (you !== seat) await tables.load(id, seat);
    this.#holder = seat;
  }

  cover(): void {
    if (this.hasSecrets) this.#holder = null;
  }

  /** After a change, only a holder who is still being asked keeps their secrets on screen. */
  coverIfDone(): void {
    if (this.#holder !== this.next) this.cover();
  }
}
