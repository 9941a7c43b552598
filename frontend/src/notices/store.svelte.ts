import { api, unwrap, type Schema } from '../api/client';
import { session } from '../api/session.svelte';
import { socket } from '../api/socket.svelte';

export type Notice = Schema<'Notice'>;

const THROTTLE_MS = 1000;

export async function fetchNotices(): Promise<Notice[]> {
  return (await unwrap(api.GET('/api/v1/notices/'))).results;
}

/** Calls `listener` when the inbox may have changed, once a second at most, until the result is called. */
export function onInboxChange(listener: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const soon = () => {
    timer ??= setTimeout(() => {
      timer = undefined;
      listener();
    }, THROTTLE_MS);
  };
  // A move sends no `notice` message, so `table` messages count too.
  const stops = ['notice', 'table', 'left', 'friends', 'invitations', 'ready'].map((type) =>
    socket.on(type, soon),
  );
  return () => {
    clearTimeout(timer);
    for (const stop of stops) stop();
  };
}

class Inbox {
  notices = $state.raw<Notice[] | null>(null);
  failure = $state.raw<unknown>(null);
  unread = $derived(this.notices?.filter((notice) => notice.unread) ?? []);
  #fetches = 0;

  constructor() {
    session.onClear(() => {
      this.#fetches++;
      this.notices = this.failure = null;
    });
  }

  async load(): Promise<void> {
    const fetchNumber = ++this.#fetches;
    try {
      const notices = await fetchNotices();
      if (fetchNumber === this.#fetches) [this.notices, this.failure] = [notices, null];
    } catch (error) {
      if (fetchNumber === this.#fetches) this.failure = error;
    }
  }

  async markRead(ids: string[]): Promise<void> {
    await unwrap(api.POST('/api/v1/notices/read/', { body: { ids } }));
    await this.load();
  }
}

export const inbox = new Inbox();
