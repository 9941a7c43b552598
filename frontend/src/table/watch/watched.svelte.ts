/** A table followed through its watch link. */
import { saveSeedHash } from '../../analysis/seed-hashes';
import { api, unwrap, type Entry, type Table } from '../../api/client';
import { isNotFound } from '../../api/errors';
import { socket } from '../../api/socket.svelte';
import { Log } from '../playback/log.svelte';
import { fromWatchLink, type Source } from '../playback/source';
import type { Feed } from './feed';

/** A lost last message is noticed this late at most. */
const CHECK_MS = 30_000;

export class Watched implements Feed {
  table = $state.raw<Table | null>(null);
  failure = $state.raw<unknown>(null);
  revoked = $state(false);
  onchange: Feed['onchange'] = null;

  readonly source: Source;
  readonly log: Log;
  #code: string;

  constructor(code: string) {
    this.#code = code;
    this.source = fromWatchLink(code);
    this.log = new Log(this.source);
  }

  /** Returns a function that stops following. */
  follow(): () => void {
    const code = this.#code;
    const timer = setInterval(() => document.hidden || this.load(), CHECK_MS);
    const stops = [
      socket.on<{ code: string; table: Table; entries: Entry[] }>('watched', (message) => {
        if (message.code !== code) return;
        if (message.table.seq > (this.table?.seq ?? -1) + 1) this.load();
        else this.#keep(message.table, message.entries);
      }),
      socket.on<{ code: string }>('unwatched', (message) => (this.revoked ||= message.code === code)),
      // A logged-in socket is subscribed to the link only once its request is acknowledged.
      ...['ready', 'poll', 'ack'].map((type) => socket.on(type, () => this.load())),
      socket.watch(code),
      () => clearInterval(timer),
    ];
    this.load();
    return () => stops.forEach((stop) => stop());
  }

  async load(): Promise<void> {
    try {
      const table = await unwrap(
        api.GET('/api/v1/watch/{code}/', { params: { path: { code: this.#code } } }),
      );
      if (table.seq === this.table?.seq) return;
      await this.log.fetch();
      this.#keep(table, []);
    } catch (error) {
      this.failure = error;
      this.revoked ||= isNotFound(error);
    }
  }

  #keep(table: Table, pushed: Entry[]): void {
    const before = this.table;
    if (before && table.seq <= before.seq) return;
    this.log.add(pushed);
    this.table = table;
    saveSeedHash(table);
    if (before) this.onchange?.(this.log.between(before, table), before, table);
  }
}
