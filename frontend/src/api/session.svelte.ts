/** Who is logged in. The cookie decides; the stored copy lets the app open with no network. */
import { onStoredChange, readStored, writeStored } from '../device/storage';
import { api, unwrap, onUnauthenticated, type Schema } from './client';
import { ApiError } from './errors';

export type Me = Schema<'Me'>;

class Session {
  #me = $state.raw(readStored<Me | null>('me', null));
  #clearListeners: (() => void)[] = [];

  /** Null for a visitor. After changing the profile, assign the server's response to it. */
  get me(): Me | null {
    return this.#me;
  }

  set me(me: Me | null) {
    if (this.#me && this.#me.id !== me?.id) for (const clear of this.#clearListeners) clear();
    this.#me = me;
    writeStored('me', me);
  }

  async refresh(): Promise<Me | null> {
    try {
      this.me = await unwrap(api.GET('/api/v1/me/'));
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 401)) throw error;
    }
    return this.me;
  }

  /** Drops all that this device keeps of the player. */
  clear(): void {
    this.me = null;
  }

  onClear(clear: () => void): void {
    this.#clearListeners.push(clear);
  }
}

export const session = new Session();

onUnauthenticated(() => session.clear());
onStoredChange('me', () => {
  // Another tab has logged in or out.
  if (readStored<Me | null>('me', null)?.id !== session.me?.id) session.refresh().catch(() => undefined);
});
