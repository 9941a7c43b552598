/**
 * Tables that I look on at, live. They are kept only while they are followed, in memory, and apart from my own.
 * With no socket, they are polled.
 */
import { untrack } from 'svelte';
import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import { api, at, unwrap, type Entry, type Table } from './client';
import { isNotFound } from './errors';
import { session } from './session.svelte';
import { socket } from './socket.svelte';

/** `entries` are those that were pushed with this copy. There may be others since `before`. */
type Onlooker = (table: Table, entries: Entry[], before: Table | undefined) => void;

/** The server's limit for one socket. */
const MOST_FOLLOWED = 100;

class FollowedTables {
  #known = new SvelteMap<string, Table>();
  #refused = new SvelteSet<string>();
  #onlookers: { id: string; onlooker?: Onlooker }[] = [];
  #announcing = false;
  /** The ids that the socket was last told. */
  #announced: string[] = [];

  constructor() {
    socket.on<{ table: Table; entries: Entry[] }>('followed', ({ table, entries }) =>
      this.#keep(table, entries),
    );
    socket.on<{ table: string }>('left', ({ table }) => this.#refuse(table));
    socket.on('poll', () => this.#poll(this.#ids));
    socket.on('ready', () => {
      if (!socket.live) this.#poll(this.#ids);
      else if (this.#ids.length) this.#announceSoon();
    });
    session.onClear(() => this.#known.clear());
  }

  get(id: string): Table | undefined {
    return this.#known.get(id);
  }

  /** Whether the server has said that I may not, or may no longer, look at this table. */
  isRefused(id: string): boolean {
    return this.#refused.has(id);
  }

  /** Keeps `get(id)` up to date, and calls `onlooker` at each change, until the returned function is called. */
  follow(id: string, onlooker?: Onlooker): () => void {
    const added = { id, onlooker };
    this.#onlookers = [...this.#onlookers, added];
    // The socket sends a table only when it is new to it.
    if (untrack(() => !socket.live || (this.#announced.includes(id) && !this.get(id)))) this.#poll([id]);
    this.#announceSoon();
    return () => {
      this.#onlookers = this.#onlookers.filter((other) => other !== added);
      if (!this.#isFollowed(id)) untrack(() => [this.#known.delete(id), this.#refused.delete(id)]);
      this.#announceSoon();
    };
  }

  /** Fetches a followed table now. */
  async load(id: string): Promise<void> {
    try {
      this.#keep(await unwrap(api.GET('/api/v1/tables/{id}/', at(id))), []);
    } catch (error) {
      if (isNotFound(error)) this.#refuse(id);
      else throw error;
    }
  }

  get #ids(): string[] {
    const ids = this.#onlookers.map(({ id }) => id);
    return ids.filter((id, index) => ids.indexOf(id) === index);
  }

  #isFollowed(id: string): boolean {
    return this.#onlookers.some((other) => other.id === id);
  }

  /** A screen follows many tables at once, and they share one message. */
  #announceSoon(): void {
    if (this.#announcing) return;
    this.#announcing = true;
    queueMicrotask(() => {
      this.#announcing = false;
      this.#announced = this.#ids.slice(-MOST_FOLLOWED);
      socket.send({ type: 'follow', tables: this.#announced });
    });
  }

  #poll(ids: string[]): void {
    for (const id of ids) {
      const settled = untrack(() => this.isRefused(id) || this.get(id)?.status === 'finished');
      if (!settled) this.load(id).catch(() => undefined);
    }
  }

  #refuse(id: string): void {
    if (!this.#isFollowed(id)) return;
    this.#known.delete(id);
    this.#refused.add(id);
  }

  #keep(table: Table, entries: Entry[]): void {
    const before = untrack(() => this.get(table.id));
    if (!this.#isFollowed(table.id)) return;
    if (before && (table.seq < before.seq || JSON.stringify(table) === JSON.stringify(before))) return;
    this.#known.set(table.id, table);
    this.#refused.delete(table.id);
    for (const { id, onlooker } of this.#onlookers) {
      try {
        if (id === table.id) onlooker?.(table, entries, before);
      } catch (error) {
        reportError(error);
      }
    }
  }
}

export const followedTables = new FollowedTables();
