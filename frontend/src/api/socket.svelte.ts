/**
 * The one WebSocket. Besides the server's messages, listeners can hear `poll`, every few seconds while there
 * is no socket. They also hear `ready` on return from the background, and now and then while polling.
 */
import ReconnectingWebSocket from 'partysocket/ws';
import { isScreen } from '../device/screen';
import { network } from './network.svelte';
import { setServerTime } from './time.svelte';

/** A page on screen has the server repeat its pong every 5 s, for 25 s, and asks again before the last. */
export const PING_MS = 24_000;
/** The socket is given up if nothing comes for this long, or if a ping has no answer in time. */
const SILENCE_MS = 9500;
const ANSWER_MS = 5000;
export const POLL_MS = 2000;
const POLLS_PER_READY = 5;
/** A server tells all its clients at once that they missed messages, so each waits a random part of this. */
export const CATCH_UP_MS = 3000;
const LOGGED_OUT = 4401;

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each listener names its own message
type Listener = (message: any) => void;

class Socket {
  /** Whether the socket is connected and ready. */
  live = $state(false);

  #ws: ReconnectingWebSocket | null = null;
  #listeners: { type: string; listener: Listener }[] = [];
  #player: string | null = null;
  #watched: string | null = null;
  #looking: string | null = null;
  #timers: ReturnType<typeof setInterval>[] = [];
  #silence: ReturnType<typeof setTimeout> | undefined;
  #answer: ReturnType<typeof setTimeout> | undefined;
  #catchUp: ReturnType<typeof setTimeout> | undefined;
  #polls = 0;

  constructor() {
    document.addEventListener('visibilitychange', () => (document.hidden ? this.#ping() : this.#resume()));
    addEventListener('online', () => this.#resume());
    addEventListener('offline', () => this.#reconnect());
  }

  /** Neither the socket nor requests get through. */
  get offline(): boolean {
    return !this.live && !network.reachable;
  }

  /** Returns a function that removes the listener. */
  on<Message>(type: string, listener: (message: Message) => void): () => void {
    const added = { type, listener };
    this.#listeners = [...this.#listeners, added];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== added));
  }

  /** False if there is no socket to send it on. */
  send(message: { type: string } & Record<string, unknown>): boolean {
    if (this.#ws?.readyState !== ReconnectingWebSocket.OPEN) return false;
    this.#ws.send(JSON.stringify(message));
    return true;
  }

  /** Reconnects when the player changes, since a socket is authenticated when it opens. */
  connectAs(player: string | null): void {
    if (player === this.#player) return;
    this.#player = player;
    this.#close();
    this.#openIfNeeded();
  }

  /** Follows a watch link, with or without a player, until the returned function is called. */
  watch(code: string): () => void {
    this.#watched = code;
    this.send({ type: 'watch', code });
    this.#openIfNeeded();
    return () => {
      if (this.#watched !== code) return;
      this.#watched = null;
      if (this.#player) this.send({ type: 'watch', code: null });
      else this.#close();
    };
  }

  /** Tells the server which table is on screen, until the returned function is called. */
  look(table: string): () => void {
    this.#looking = table;
    this.#ping();
    return () => {
      if (this.#looking !== table) return;
      this.#ping(false);
      this.#looking = null;
    };
  }

  #openIfNeeded(): void {
    if (this.#ws || !(this.#player || this.#watched)) return;
    const address = () => {
      const query = [
        ...(this.#player ? [] : [`watch=${encodeURIComponent(this.#watched ?? '')}`]),
        ...(isScreen ? ['screen=1'] : []),
      ].join('&');
      return `${location.origin.replace('http', 'ws')}/ws/${query && `?${query}`}`;
    };
    const ws = new ReconnectingWebSocket(address, [], {
      // Random, so that the clients of a server that restarts do not all come back at once.
      minReconnectionDelay: 300 + Math.random() * CATCH_UP_MS,
      maxReconnectionDelay: 4000 + Math.random() * CATCH_UP_MS,
      connectionTimeout: 8000,
      maxEnqueuedMessages: 0,
    });
    ws.onopen = () => {
      if (this.#player && this.#watched) this.send({ type: 'watch', code: this.#watched });
      this.#ping();
    };
    ws.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    ws.onclose = ({ code }) => {
      this.#markDown();
      if (code === LOGGED_OUT) this.#emit({ type: 'me' });
    };
    this.#ws = ws;
    this.#timers = [
      setInterval(() => document.hidden || this.#ping(), PING_MS),
      setInterval(() => document.hidden || this.live || this.#poll(), POLL_MS),
    ];
  }

  #close(): void {
    this.#timers.forEach(clearInterval);
    if (this.#ws) Object.assign(this.#ws, { onopen: null, onmessage: null, onclose: null }).close();
    this.#ws = null;
    this.#markDown();
  }

  #receive(message: { type: string; now?: string }): void {
    this.#clearTimeouts();
    if (!document.hidden) this.#silence = setTimeout(() => this.#reconnect(), SILENCE_MS);
    network.reachable = true;
    if (message.now) setServerTime(message.now);
    if (message.type === 'ready' && this.live) return this.#catchUpSoon(message);
    if (message.type === 'ready') this.live = true;
    this.#emit(message);
  }

  #catchUpSoon(ready: { type: string }): void {
    if (this.#catchUp) return;
    this.#catchUp = setTimeout(() => {
      this.#catchUp = undefined;
      this.#emit(ready);
    }, Math.random() * CATCH_UP_MS);
  }

  #emit(message: { type: string }): void {
    for (const { type, listener } of this.#listeners) {
      try {
        if (type === message.type) listener(message);
      } catch (error) {
        reportError(error);
      }
    }
  }

  #ping(looking = !document.hidden): void {
    const where = this.#looking ? { table: this.#looking, looking } : {};
    if (this.send({ type: 'ping', ...where, repeat: !document.hidden }))
      this.#answer ??= setTimeout(() => this.#reconnect(), ANSWER_MS);
  }

  #poll(): void {
    this.#emit({ type: this.#polls++ % POLLS_PER_READY ? 'poll' : 'ready' });
  }

  #resume(): void {
    if (!this.#ws) return;
    if (this.live) this.#ping();
    else this.#ws.reconnect();
    this.#emit({ type: 'ready' });
  }

  #reconnect(): void {
    network.reachable = false;
    this.#markDown();
    this.#ws?.reconnect();
  }

  #markDown(): void {
    this.#clearTimeouts();
    if (this.live) this.#polls = 0;
    this.live = false;
  }

  #clearTimeouts(): void {
    clearTimeout(this.#silence);
    clearTimeout(this.#answer);
    this.#answer = undefined;
  }
}

export const socket = new Socket();
