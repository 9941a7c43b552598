/** The last entry of a table that the player has seen. The server keeps it for all their devices. */
import { api, unwrap } from '../../api/client';
import { readStored, writeStored } from '../../device/storage';

/** Long enough that a live game's next move usually makes the request needless. */
const SAVE_MS = 3000;

export class Bookmark {
  /** Entries after this one were missed. Null when none were. */
  missedAfter = $state<number | null>(null);

  #id: string;
  #seen: number;
  #saved = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(id: string) {
    this.#id = id;
    // After a reload, the server may not yet have the request that was sent as the page closed.
    const stored = readStored('bookmark', { id: '', seq: 0 });
    this.#seen = stored.id === id ? stored.seq : 0;
  }

  get seen(): number {
    return this.#seen;
  }

  /** Records what the server knows, such as a move made on another device. */
  syncTo(seq: number): void {
    this.#saved = Math.max(this.#saved, seq);
    if (seq <= this.#seen) return;
    this.#seen = seq;
    if (this.missedAfter !== null) this.missedAfter = seq;
  }

  miss(): void {
    this.missedAfter ??= this.#seen;
  }

  see(seq: number): void {
    if (seq <= this.#seen) return;
    this.#seen = seq;
    writeStored('bookmark', { id: this.#id, seq });
    this.#timer ??= setTimeout(() => this.save(), SAVE_MS);
  }

  save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const seq = this.#seen;
    if (seq <= this.#saved) return;
    const request = { params: { path: { id: this.#id } }, body: { seq }, keepalive: true };
    unwrap(api.POST('/api/v1/tables/{id}/seen/', request)).then(
      () => this.syncTo(seq),
      () => undefined,
    );
  }
}
