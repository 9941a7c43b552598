/** Whether a player is new to a game, and so is given tips and offered its practice. */
import type { Table } from '../../api/client';
import { tables } from '../../api/tables.svelte';
import { readStored, writeStored } from '../../device/storage';

export function notePractised(game: string): void {
  writeStored(`practised.${game}`, true);
}

export class Guidance {
  #table: () => Table;
  #game: string;
  #wantsTips: boolean | null;
  #practised: boolean;

  constructor(table: () => Table) {
    this.#table = table;
    this.#game = table().game;
    this.#wantsTips = $state(readStored<boolean | null>(`tips.${this.#game}`, null));
    this.#practised = $state(readStored(`practised.${this.#game}`, false));
    // The list of tables holds only the latest finished games, so the result is stored.
    $effect(() => {
      if (this.#wantsTips === null && this.#hasFinishedOne) this.guided = false;
    });
  }

  get #hasFinishedOne(): boolean {
    return tables.all.some((one) => one.game === this.#game && one.status === 'finished' && one.you !== null);
  }

  get guided(): boolean {
    return this.#table().you !== null && (this.#wantsTips ?? (tables.listed && !this.#hasFinishedOne));
  }

  set guided(on: boolean) {
    this.#wantsTips = on;
    writeStored(`tips.${this.#game}`, on);
  }

  get offersPractice(): boolean {
    return this.guided && !this.#practised;
  }

  declinePractice(): void {
    this.#practised = true;
    notePractised(this.#game);
  }
}
