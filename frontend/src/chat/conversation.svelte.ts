/** The chat of one table, kept up to date by the socket. */
import { api, unwrap, unwrapAll, nextPage, type Schema } from '../api/client';
import { session } from '../api/session.svelte';
import { socket } from '../api/socket.svelte';
import { sound } from '../device/sound';

export type Message = Schema<'Message'>;
export type Person = Message['sender'];
export type Reaction = NonNullable<Message['reaction']>;

/** How long a new message stays in the bar. */
const SHOWN_MS = 6000;

const byTime = (a: Message, b: Message) => Date.parse(a.at) - Date.parse(b.at);

export class Conversation {
  /** Oldest first. */
  messages = $state.raw<Message[]>([]);
  muted = $state.raw<Person[]>([]);
  /** The message that has just come. */
  fresh = $state.raw<Message | null>(null);
  /** The text that is typed and not yet sent. It is kept when the sheet closes. */
  draft = $state('');

  #id: string;
  #older = $state<string | null>(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(id: string) {
    this.#id = id;
  }

  get #params() {
    return { path: { id: this.#id } };
  }

  get unread(): number {
    return this.messages.filter(({ unread }) => unread).length;
  }

  get hasOlder(): boolean {
    return this.#older !== null;
  }

  /** Returns a function that stops listening. */
  listen(): () => void {
    const refresh = () => void this.refresh().catch(() => undefined);
    const stops = [
      socket.on('ready', refresh),
      socket.on<Schema<'TalkMessage'>>('talk', ({ table, message }) => {
        if (table !== this.#id) return;
        if (message) this.#receive(message);
        else this.#reload().catch(() => undefined);
      }),
      () => clearTimeout(this.#timer),
    ];
    refresh();
    return () => stops.forEach((stop) => stop());
  }

  async refresh(): Promise<void> {
    const known = this.messages;
    const page = await unwrap(api.GET('/api/v1/tables/{id}/messages/', { params: this.#params }));
    // Older pages are kept if this page overlaps them.
    const joins = page.next !== null && known.some(({ id }) => id === page.results.at(-1)?.id);
    if (!joins) {
      this.messages = this.messages.filter((message) => !known.includes(message));
      this.#older = page.next;
    }
    this.#add(page.results);
  }

  async loadOlder(): Promise<void> {
    if (!this.#older) return;
    const page = await nextPage<Message>(this.#older);
    this.#older = page.next;
    this.#add(page.results);
  }

  async say(body: Schema<'NewMessage'>): Promise<void> {
    this.#receive(await unwrap(api.POST('/api/v1/tables/{id}/messages/', { params: this.#params, body })));
  }

  markRead(): void {
    if (!this.unread) return;
    this.messages = this.messages.map((message) => ({ ...message, unread: false }));
    unwrap(api.POST('/api/v1/tables/{id}/messages/read/', { params: this.#params })).catch(() => undefined);
  }

  async loadMutes(): Promise<void> {
    this.muted = (await unwrapAll(api.GET('/api/v1/mutes/'))).map(({ player }) => player);
  }

  async mute({ id }: Person): Promise<void> {
    await unwrap(api.POST('/api/v1/mutes/', { body: { player_id: id } }));
    await Promise.all([this.loadMutes(), this.#reload()]);
  }

  async unmute({ id }: Person): Promise<void> {
    await unwrap(api.DELETE('/api/v1/mutes/{player_id}/', { params: { path: { player_id: id } } }));
    await Promise.all([this.loadMutes(), this.#reload()]);
  }

  async block({ id }: Person): Promise<void> {
    await unwrap(api.POST('/api/v1/blocks/', { body: { player_id: id } }));
    await this.#reload();
  }

  async report({ id }: Message, reason: string): Promise<void> {
    const params = { path: { id: this.#id, message_id: id } };
    await unwrap(api.POST('/api/v1/tables/{id}/messages/{message_id}/report/', { params, body: { reason } }));
  }

  #reload(): Promise<void> {
    this.messages = [];
    this.fresh = null;
    return this.refresh();
  }

  #add(messages: Message[]): void {
    const others = this.messages.filter(({ id }) => !messages.some((one) => one.id === id));
    this.messages = [...others, ...messages].sort(byTime);
  }

  #receive(message: Message): void {
    if (this.messages.some(({ id }) => id === message.id)) return;
    const onlyNews = this.unread === 0 && !document.hidden;
    this.#add([message]);
    // A reaction or a phrase shows whole in the bar, so it counts as read.
    if (onlyNews && message.text === null) this.markRead();
    if (message.sender.id !== session.me?.id) sound('message');
    this.fresh = message;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.fresh = null), SHOWN_MS);
  }
}
