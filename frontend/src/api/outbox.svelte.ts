/**
 * Moves on their way to the server. One stays here, through reloads, until the server has answered it.
 * Sending twice is harmless, since a move names its decision.
 */
import { onStoredChange, readStored, writeStored } from '../device/storage';
import { toast } from '../ui/toast.svelte';
import { api, ApiError, unwrap, type Table } from './client';
import { t } from './messages.yaml';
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
const TOO_LATE = ['already_answered', 'stale_decision', 'wrong_status', 'not_your_turn'];

const keyOf = ({ table, seat, decision }: QueuedMove) => `${table}/${seat}/${decision}`;

class Outbox {
  #queue = $state.raw(readStored<QueuedMove[]>('outbox', []));
  #sending: Record<string, boolean> = {};

  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    socket.on('ready', () => this.flush());
    onStoredChange('outbox', () => (this.#queue = readStored('outbox', [])));
    session.onClear(() => this.#change(() => []));
  }

  get empty(): boolean {
    return this.#queue.length === 0;
  }

  /** Whether a move of any of my seats at this table has yet to reach the server. */
  holds(id: string): boolean {
    return this.#queue.some(({ table }) => table === id);
  }

  /** The move that `table.you` has made and that the table does not show yet. */
  pending(table: Table): unknown {
    const { id, you, decision, waiting_for } = table;
    if (you === null || !waiting_for.includes(you)) return null;
    const key = keyOf({ table: id, seat: you, decision, move: null });
    return this.#queue.find((queued) => keyOf(queued) === key)?.move ?? null;
  }

  /** Queues a move for the table's open decision. If it is refused, a toast says so and the table is reloaded. */
  play(table: Table, move: unknown): void {
    if (table.you === null || this.pending(table) !== null) return;
    const queued = {
      table: table.id,
      seat: table.you,
      decision: table.decision,
      move: $state.snapshot(move),
    };
    this.#change((queue) => [...queue, queued]);
    this.#deliver(queued);
  }

  flush(): void {
    for (const queued of this.#queue) this.#deliver(queued);
  }

  #change(change: (queue: QueuedMove[]) => QueuedMove[]): void {
    this.#queue = change(this.#queue);
    writeStored('outbox', this.#queue);
  }

  async #deliver(queued: QueuedMove): Promise<void> {
    const key = keyOf(queued);
    if (this.#sending[key]) return;
    this.#sending[key] = true;
    try {
      if (!(await sendBySocket(queued))) await sendByRequest(queued);
    } catch (error) {
      if (!(error instanceof ApiError) || error.retryable) {
        clearTimeout(this.#retry);
        this.#retry = setTimeout(() => this.flush(), RETRY_MS);
        return;
      }
      toast(TOO_LATE.includes(error.code) ? t.tooLate : error.message, { tone: 'error' });
      tables.load(queued.table).catch(() => undefined);
    } finally {
      delete this.#sending[key];
    }
    this.#change((queue) => queue.filter((other) => keyOf(other) !== key));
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
  await tables.accept(
    await unwrap(api.POST('/api/v1/tables/{id}/moves/', { params: { path: { id } }, body })),
  );
}

export const outbox = new Outbox();
