/** A fake `fetch` and WebSocket for unit tests. The browser tests use the real server. */
import { vi } from 'vitest';
import type { Entry, Table } from './client';

export class FakeSocket extends EventTarget {
  static all: FakeSocket[] = [];
  readyState = 0;
  sent: Record<string, unknown>[] = [];

  constructor(readonly url: string) {
    super();
    FakeSocket.all.push(this);
  }

  send(text: string): void {
    this.sent.push(JSON.parse(text));
  }

  close(): void {
    this.readyState = 3;
  }

  open(): void {
    this.readyState = 1;
    this.dispatchEvent(new Event('open'));
    this.receive({ type: 'ready', now: new Date().toISOString() });
  }

  receive(message: object): void {
    this.dispatchEvent(new MessageEvent('message', { data: JSON.stringify(message) }));
  }
}

export const tableAt = (seq: number, more: Partial<Table> = {}) =>
  ({
    id: 'T',
    seq,
    status: 'playing',
    decision: 1,
    you: 0,
    your_seats: [0],
    waiting_for: [0],
    seats: [],
    view: {},
    deadline: null,
    updated_at: '2030-01-01T00:00:00Z',
    ...more,
  }) as Table;

export const entryAt = (seq: number) => ({ seq }) as Entry;

type Reply = object | Response;

/** Loads the stores again, as a page reload does, and keeps local storage. `routes` are keyed "GET tables/". */
export async function openApp(routes: Record<string, (request: Request) => Reply | Promise<Reply>> = {}) {
  vi.resetModules();
  vi.useFakeTimers();
  vi.clearAllTimers();
  FakeSocket.all = [];
  document.cookie = 'csrftoken=token';
  const requests: string[] = [];
  vi.stubGlobal('WebSocket', FakeSocket);
  vi.stubGlobal('fetch', async (request: Request) => {
    const { pathname, search } = new URL(request.url);
    const key = `${request.method} ${pathname.replace('/api/v1/', '')}`;
    requests.push(key + search);
    const route = routes[key];
    if (!route) throw new TypeError('Failed to fetch');
    const reply = await route(request);
    return reply instanceof Response ? reply : Response.json(reply);
  });
  const app = {
    ...(await import('./client')),
    ...(await import('./errors')),
    ...(await import('./request')),
    ...(await import('./socket.svelte')),
    ...(await import('./tables.svelte')),
    ...(await import('./followed.svelte')),
    ...(await import('./outbox.svelte')),
    ...(await import('./session.svelte')),
    ...(await import('./time.svelte')),
    ...(await import('../ui/toast.svelte')),
  };
  await (await import('../i18n/messages.svelte')).loadMessages();
  app.session.me = { id: 'lea' } as never;
  async function connect(): Promise<FakeSocket> {
    app.socket.connectAs('lea');
    await vi.advanceTimersByTimeAsync(1);
    const ws = FakeSocket.all.at(-1) as FakeSocket;
    ws.open();
    return ws;
  }
  return { ...app, requests, routes, connect, pass: (ms = 1) => vi.advanceTimersByTimeAsync(ms) };
}
