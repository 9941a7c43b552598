/** My tables, each at the highest `seq` seen. The last known ones are kept, to open with no network. */
import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { readStored, writeStored } from '../device/storage';
import { api, unwrap, unwrapAll, nextPage, type Entry, type Table } from './client';
import { isNotFound } from './errors';
import { session } from './session.svelte';
import { socket } from './socket.svelte';
import { waitsForMe } from './waiting';

/** `entries` are all those since `before`, or none if the log could not be fetched. */
type Follower = (table: Table, entries: Entry[], before: Table | undefined) => void;

const KEPT = 60;
const SAVE_MS = 500;

export function isOpen(table: Table): boolean {
  return table.status === 'lobby' || table.status === 'playing';
}

function byDeadline(a: Table, b: Table): number {
  const due = (table: Table) => (table.deadline ? Date.parse(table.deadline) : Number.MAX_SAFE_INTEGER);
  return due(a) - due(b);
}

/** All who share a phone share its storage, so it keeps only the views that an onlooker has too. */
function withoutSharedSecrets(table: Table): Table {
  if (!table.shared) return table;
  const { view } = table.shared;
  const seats = table.shared.seats.filter((own) => JSON.stringify(own.view) === JSON.stringify(view));
  return { ...table, view, legal_moves: [], shared: { view, seats } };
}

class Tables {
  /** Whether the list has come from the server since the app opened. */
  listed = $state(false);
  /** Why the list could not be fetched, the last time. */
  failure = $state.raw<unknown>(null);

  #known = new SvelteMap(readStored<Table[]>('tables', []).map((table) => [table.id, table]));
  #drops = 0;
  #droppedAt: Record<string, number> = {};
  #clearedAt = 0;
  #older = $state<string | null>(null);
  #olderLoaded = false;
  #followers: { id: string; follower: Follower }[] = [];
  #catchingUp: Record<string, Promise<void> | undefined> = {};
  #saving: ReturnType<typeof setTimeout> | undefined;

  /** The most recently changed first. */
  readonly all = $derived(
    [...this.#known.values()].sort((a, b) => Date.parse(b.updated_at) - Date.parse(a.updated_at)),
  );
  /** Those that wait for me, nearest deadline first. */
  readonly waiting = $derived(this.all.filter(waitsForMe).sort(byDeadline));

  constructor() {
    socket.on<{ table: Table; entries: Entry[] }>('table', ({ table, entries }) =>
      this.accept(table, entries),
    );
    socket.on<{ table: string }>('left', ({ table }) => this.drop(table));
    socket.on<{ table?: string; seq?: number }>('pong', ({ table, seq = 0 }) => {
      if (table && seq > (this.get(table)?.seq ?? seq)) this.#reload(table);
    });
    socket.on('poll', () => this.#reloadFollowed());
    socket.on('ready', () => {
      this.#reloadFollowed();
      if (session.me) this.refresh();
    });
    session.onClear(() => this.#clear());
    addEventListener('pagehide', () => this.#saving && this.#save());
  }

  get(id: string): Table | undefined {
    return this.#known.get(id);
  }

  /** Fetches a table; one that I am not at is dropped. */
  async load(id: string, seat?: number): Promise<Table> {
    const drops = this.#drops;
    try {
      const table = await unwrap(
        api.GET('/api/v1/tables/{id}/', { params: { path: { id }, query: { seat } } }),
      );
      if (!this.#droppedSince(drops, id)) await this.accept(table);
      return this.get(id) ?? table;
    } catch (error) {
      if (isNotFound(error)) this.drop(id);
      throw error;
    }
  }

  /** Stores a copy from any source. If a followed table has skipped changes, their entries are fetched first. */
  accept(table: Table, entries?: Entry[]): Promise<void> {
    const { id } = table;
    if (table.onlooker) return Promise.resolve(this.drop(id));
    const earlier = this.#catchingUp[id];
    if (!earlier && !this.#lacksEntries(table, entries)) {
      this.#keep(table, entries ?? []);
      return Promise.resolve();
    }
    const done = (earlier ?? Promise.resolve()).then(async () => {
      this.#keep(table, this.#lacksEntries(table, entries) ? await this.#missed(table) : (entries ?? []));
      if (this.#catchingUp[id] === done) delete this.#catchingUp[id];
    });
    this.#catchingUp[id] = done;
    return done;
  }

  /** Calls `follower` on each change, and keeps the table up to date, until the returned function is called. */
  follow(id: string, follower: Follower): () => void {
    const added = { id, follower };
    this.#followers = [...this.#followers, added];
    return () => (this.#followers = this.#followers.filter((other) => other !== added));
  }

  drop(id: string): void {
    this.#known.delete(id);
    this.#droppedAt[id] = ++this.#drops;
    this.#saveSoon();
  }

  /** Fetches every open table, and the latest finished ones. */
  async refresh(): Promise<void> {
    this.failure = await this.#list().catch((error) => error);
  }

  get hasOlder(): boolean {
    return this.#older !== null;
  }

  async loadOlder(): Promise<void> {
    if (!this.#older) return;
    const player = session.me?.id;
    const page = await nextPage<Table>(this.#older);
    if (session.me?.id !== player) return;
    for (const table of page.results) this.accept(table);
    this.#older = page.next;
    this.#olderLoaded = true;
  }

  async #list(): Promise<void> {
    const before = untrack(() => this.all);
    const player = session.me?.id;
    const drops = this.#drops;
    const list = (status: Table['status']) => api.GET('/api/v1/tables/', { params: { query: { status } } });
    // Lobbies first, so that a table that starts between the requests is not missed.
    const lobbies = await unwrapAll(list('lobby'));
    const [playing, finished] = await Promise.all([unwrapAll(list('playing')), unwrap(list('finished'))]);
    if (session.me?.id !== player) return;
    const fresh = [...lobbies, ...playing, ...finished.results];
    for (const table of fresh) if (!this.#droppedSince(drops, table.id)) this.accept(table);
    for (const old of before) {
      const absent = this.get(old.id) === old && !fresh.some(({ id }) => id === old.id);
      if (absent && !this.#isFollowed(old.id) && (isOpen(old) || !this.#olderLoaded)) this.drop(old.id);
    }
    if (!this.#olderLoaded) this.#older = finished.next;
    this.listed = true;
  }

  /** An answer that was on its way when I left a table, or this device, must not bring that table back. */
  #droppedSince(drops: number, id: string): boolean {
    return Math.max(this.#droppedAt[id] ?? 0, this.#clearedAt) > drops;
  }

  #isFollowed(id: string): boolean {
    return this.#followers.some((other) => other.id === id);
  }

  #lacksEntries(table: Table, entries?: Entry[]): boolean {
    const known = untrack(() => this.get(table.id));
    if (!known || !this.#isFollowed(table.id) || table.view === null) return false;
    return table.seq > known.seq + (entries ? 1 : 0);
  }

  async #missed({ id, seq, you, your_seats }: Table): Promise<Entry[]> {
    const query = { after: this.get(id)?.seq, seat: your_seats.length > 1 ? (you ?? undefined) : undefined };
    const log = unwrapAll(api.GET('/api/v1/tables/{id}/log/', { params: { path: { id }, query } }));
    return (await log.catch(() => [])).filter((entry) => entry.seq <= seq);
  }

  #keep(table: Table, entries: Entry[]): void {
    const before = untrack(() => this.get(table.id));
    if (before && (table.seq < before.seq || JSON.stringify(table) === JSON.stringify(before))) return;
    this.#known.set(table.id, table);
    this.#saveSoon();
    const added = entries.filter((entry) => entry.seq > (before?.seq ?? -1));
    for (const { id, follower } of this.#followers) {
      try {
        if (id === table.id) follower(table, added, before);
      } catch (error) {
        reportError(error);
      }
    }
  }

  #reload(id: string): void {
    this.load(id).catch(() => undefined);
  }

  #reloadFollowed(): void {
    const ids = this.#followers.map(({ id }) => id);
    for (const id of ids.filter((one, index) => ids.indexOf(one) === index)) this.#reload(id);
  }

  #saveSoon(): void {
    this.#saving ??= setTimeout(() => this.#save(), SAVE_MS);
  }

  #save(): void {
    clearTimeout(this.#saving);
    this.#saving = undefined;
    const openFirst = this.all.toSorted((a, b) => Number(isOpen(b)) - Number(isOpen(a)));
    writeStored('tables', session.me && openFirst.slice(0, KEPT).map(withoutSharedSecrets));
  }

  #clear(): void {
    this.#known.clear();
    this.#clearedAt = ++this.#drops;
    this.listed = this.#olderLoaded = false;
    writeStored('tables', null);
  }
}

export const tables = new Tables();
