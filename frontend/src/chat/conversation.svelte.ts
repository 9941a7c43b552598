/** The chat of one table, kept up to date by the socket. */
import { api, unwrap, unwrapAll, nextPage, type Schema } from '../api/client';
import { session } from '../api/session.svelte';
import { socket } from '../api/socket.svelte';
import { sound } from '../device/sound';
import { language } from '../i18n/language';

export type Message = Schema<'Message'>;
export type Person = Message['sender'];
export type Reaction = NonNullable<Message['reaction']>;

export interface Silenced {
  person: Person;
  blocked: boolean;
}

/** How long a new message stays in the bar. */
const SHOWN_MS = 6000;

const byTime = (a: Message, b: Message) => Date.parse(a.at) - Date.parse(b.at);

export class Conversation {
  /** Oldest first. */
  messages = $state.raw<Message[]>([]);
  loaded = $state(false);
  /** Those whom I have muted or blocked, at any table. It is loaded once the sheet has opened. */
  silenced = $state.raw<Silenced[]>([]);
  /** The message that has just come. */
  fresh = $state.raw<Message | null>(null);
  /** The text that is typed and not yet sent. It is kept when the sheet closes. */
  draft = $state('');

  #id: string;
  #older = $state<string | null>(null);
  #reloads = 0;
  #showsSilenced = false;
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
    const reload = () => void this.reload().catch(() => undefined);
    const stops = [
      socket.on('ready', reload),
      socket.on<Schema<'TalkMessage'>>('talk', ({ table, message }) => {
        // Any other change is told once, for all my tables.
        if (!message) reload();
        else if (table === this.#id) void this.#receivePushed(message);
      }),
      () => clearTimeout(this.#timer),
    ];
    reload();
    return () => stops.forEach((stop) => stop());
  }

  /** Fetches again all that is shown, since any message may have gone or changed its sender. */
  async reload(): Promise<void> {
    await Promise.all([this.#reloadMessages(), this.#showsSilenced && this.loadSilenced()]);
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

  /** A push is in the language of my profile, and this device may be set to another. */
  async #receivePushed(pushed: Message): Promise<void> {
    if (pushed.text || language() in pushed.words) return this.#receive(pushed);
    const latest = unwrap(api.GET('/api/v1/tables/{id}/messages/', { params: this.#params }));
    const page = await latest.catch(() => null);
    this.#receive(page?.results.find(({ id }) => id === pushed.id) ?? pushed);
  }

  markRead(): void {
    if (!this.unread) return;
    this.messages = this.messages.map((message) => ({ ...message, unread: false }));
    unwrap(api.POST('/api/v1/tables/{id}/messages/read/', { params: this.#params })).catch(() => undefined);
  }

  async loadSilenced(): Promise<void> {
    this.#showsSilenced = true;
    const [blocks, mutes] = await Promise.all([
      unwrapAll(api.GET('/api/v1/blocks/')),
      unwrapAll(api.GET('/api/v1/mutes/')),
    ]);
    const onlyMuted = mutes.filter(({ player }) => !blocks.some((one) => one.player.id === player.id));
    this.silenced = [
      ...onlyMuted.map(({ player }) => ({ person: player, blocked: false })),
      ...blocks.map(({ player }) => ({ person: player, blocked: true })),
    ];
  }

  blocks({ id }: Person): boolean {
    return this.silenced.some(({ person, blocked }) => blocked && person.id === id);
  }

  async mute({ id }: Person): Promise<void> {
    await unwrap(api.POST('/api/v1/mutes/', { body: { player_id: id } }));
    await this.reload();
  }

  async unmute({ id }: Person): Promise<void> {
    await unwrap(api.DELETE('/api/v1/mutes/{player_id}/', { params: { path: { player_id: id } } }));
    await this.reload();
  }

  /** Newest first, even if I have muted or blocked them since. */
  messagesOf({ id }: Person): Promise<Message[]> {
    const params = { ...this.#params, query: { sender_id: id } };
    return unwrapAll(api.GET('/api/v1/tables/{id}/messages/', { params }));
  }

  async report({ id }: Message, reason: string): Promise<void> {
    const params = { path: { id: this.#id, message_id: id } };
    await unwrap(api.POST('/api/v1/tables/{id}/messages/{message_id}/report/', { params, body: { reason } }));
  }

  async #reloadMessages(): Promise<void> {
    const turn = ++this.#reloads;
    const known = this.messages;
    let page = await unwrap(api.GET('/api/v1/tables/{id}/messages/', { params: this.#params }));
    const fetched = page.results;
    while (page.next && fetched.length < known.length) {
      page = await nextPage<Message>(page.next);
      fetched.push(...page.results);
    }
    if (turn !== this.#reloads) return;
    // A message that came meanwhile is kept.
    this.messages = this.messages.filter(({ id }) => !known.some((one) => one.id === id));
    this.#add(fetched);
    this.loaded = true;
    this.#older = page.next;
    this.fresh = this.messages.find(({ id }) => id === this.fresh?.id) ?? null;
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
