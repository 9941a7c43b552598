/**
 * Moves on their way to the server. One stays here, through reloads, until the server has answered it.
 * Sending twice is harmless, since a move names its decision.
 */
import { onStoredChange, readStored, writeStored } from '../device/storage';
import { leaveForWorker } from './background-sync';
import { api, at, unwrap, type Table } from './client';
import { ApiError } from './errors';
import { writeHeaders } from './request';
import { session } from './session.svelte';
import { socket } from './socket.svelte';
import { tables } from './tables.svelte';

interface QueuedMove {
  table: string;
  seat: number;
  decision: number;
  move: unknown;
}

/** How long the socket gets before the move goes by HTTP as well. */
export const SOCKET_MS = 2000;
export const RETRY_MS = 3000;

const keyOf = ({ table, seat, decision }: QueuedMove) => `${table}/${seat}/${decision}`;

class Outbox {
  /** Whether the browser will send the waiting moves even if the app is closed. */
  sendsWhenClosed = $state(false);
  onrefusal: (error: ApiError, table: Table | undefined) => void = () => {};

  #queue = $state.raw(readStored<QueuedMove[]>('outbox', []));
  #sending: Record<string, boolean> = {};
  #leaving = Promise.resolve();
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    socket.on('ready', () => this.flush());
    onStoredChange('outbox', () => (this.#queue = readStored('outbox', [])));
    session.onClear(() => this.#remove(() => true));
    document.addEventListener('visibilitychange', () => document.hidden && this.#leaveForWorker());
  }

  get empty(): boolean {
    return this.#queue.length === 0;
  }

  /** Whether a move of any of my seats at this table has yet to reach the server. */
  holds(id: string): boolean {
    return this.#queue.some(({ table }) => table === id);
  }

  /** The move that a seat has made and that the table does not show yet. */
  pending(table: Table, you = table.you): unknown {
    const { id, decision, waiting_for } = table;
    if (you === null || !waiting_for.includes(you)) return null;
    const key = keyOf({ table: id, seat: you, decision, move: null });
    return this.#queue.find((queued) => keyOf(queued) === key)?.move ?? null;
  }

  /** Queues a move for the table's open decision. If it is refused, the table is reloaded and `onrefusal` is called. */
  play(table: Table, move: unknown): void {
    if (table.you === null || this.pending(table) !== null) return;
    const queued = {
      table: table.id,
      seat: table.you,
      decision: table.decision,
      move: $state.snapshot(move),
    };
    this.#change((queue) => [...queue, queued]);
    this.sendsWhenClosed = false;
    this.#deliver(queued, sendBySocket);
  }

  /** By HTTP, which refuses a move that was made before the site was restored. */
  flush(): void {
    for (const queued of this.#queue) this.#deliver(queued);
  }

  #change(change: (queue: QueuedMove[]) => QueuedMove[]): void {
    this.#queue = change(this.#queue);
    writeStored('outbox', this.#queue);
  }

  #remove(which: (queued: QueuedMove) => boolean): void {
    this.#change((queue) => queue.filter((queued) => !which(queued)));
    this.#leaveForWorker();
  }

  #leaveForWorker(): void {
    this.#leaving = this.#leaving.then(async () => {
      const requests = this.#queue.map(({ table, ...move }) => ({
        url: `/api/v1/tables/${table}/moves/`,
        headers: { 'Content-Type': 'application/json', ...writeHeaders() },
        body: JSON.stringify(move),
      }));
      // The player can forbid Background Sync, and the storage can be full.
      this.sendsWhenClosed = await leaveForWorker(requests).catch(() => false);
    });
  }

  async #deliver(queued: QueuedMove, tryFirst?: typeof sendBySocket): Promise<void> {
    const key = keyOf(queued);
    if (this.#sending[key]) return;
    this.#sending[key] = true;
    try {
      if (!(await tryFirst?.(queued))) await sendByRequest(queued);
    } catch (error) {
      if (!(error instanceof ApiError) || error.retryable) {
        clearTimeout(this.#retry);
        this.#retry = setTimeout(() => this.flush(), RETRY_MS);
        if (!this.sendsWhenClosed) this.#leaveForWorker();
        return;
      }
      // Only the latest copy says whether the game was frozen or has moved on.
      const known = tables.get(queued.table);
      tables
        .load(queued.table)
        .catch(() => known)
        .then((table) => this.onrefusal(error, table));
    } finally {
      delete this.#sending[key];
    }
    this.#remove((other) => keyOf(other) === key);
  }
}

/** True once the move is acknowledged and the table shows it. If false, the caller sends it by HTTP. */
function sendBySocket(queued: QueuedMove): Promise<boolean> {
  const ref = keyOf(queued);
  if (!socket.live || !socket.send({ type: 'move', ref, ...queued })) return Promise.resolve(false);
  return new Promise((resolve) => {
    let acknowledged = Infinity;
    const timer = setTimeout(() => finish(false), SOCKET_MS);
    const check = () => (tables.get(queued.table)?.seq ?? 0) >= acknowledged && finish(true);
    const stops = [
      tables.follow(queued.table, check),
      socket.on<{ ref: string }>('error', (message) => message.ref === ref && finish(false)),
      socket.on<{ ref: string; seq: number }>('ack', (message) => {
        if (message.ref === ref) acknowledged = message.seq;
        check();
      }),
    ];
    function finish(shown: boolean) {
      clearTimeout(timer);
      for (const stop of stops) stop();
      resolve(shown);
    }
  });
}

async function sendByRequest({ table: id, seat, decision, move }: QueuedMove): Promise<void> {
  const body = { seat, decision, move: move as never };
  await tables.accept(await unwrap(api.POST('/api/v1/tables/{id}/moves/', { ...at(id), body })));
}

export const outbox = new Outbox();
