/** Who is playing. The cookie is the truth; the copy kept here lets the app open with no network. */
import { onRemembered, recall, remember } from '../ui/storage';
import { api, ApiError, ask, onUnauthenticated, type Schema } from './client';

export type Me = Schema<'Me'>;

class Session {
  #me = $state.raw(recall<Me | null>('me', null));
  #forgetters: (() => void)[] = [];

  /** Null for a visitor. Assign the answer of a change to it. */
  get me(): Me | null {
    return this.#me;
  }

  set me(me: Me | null) {
    if (this.#me && this.#me.id !== me?.id) for (const forget of this.#forgetters) forget();
    this.#me = me;
    remember('me', me);
  }

  async refresh(): Promise<Me | null> {
    try {
      this.me = await ask(api.GET('/api/v1/me/'));
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 401)) throw error;
    }
    return this.me;
  }

  /** Drops all that this device keeps of the player. */
  forget(): void {
    this.me = null;
  }

  onForget(forget: () => void): void {
    this.#forgetters.push(forget);
  }
}

export const session = new Session();

onUnauthenticated(() => session.forget());
onRemembered('me', () => {
  // Another tab has logged in or out.
  if (recall<Me | null>('me', null)?.id !== session.me?.id) session.refresh().catch(() => undefined);
});
