import { api, ApiError, unwrap } from '../api/client';
import { session } from '../api/session.svelte';
import { AVATARS } from '../ui/avatars';
import { t } from './messages.yaml';

/** The server picks an avatar at random, and two alike at one table are hard to tell apart. */
async function changeAvatar(takenAvatars: string[]): Promise<void> {
  const free = AVATARS.filter((one) => !takenAvatars.includes(one));
  const avatar = free[Math.floor(Math.random() * free.length)];
  await unwrap(api.PATCH('/api/v1/me/', { body: { avatar } })).catch(() => undefined);
}

/** The state of the form that turns a visitor into a guest. */
export class GuestForm {
  name = $state('');
  error = $state<string | null>(null);
  input = $state<HTMLInputElement>();
  busy = $state(false);

  /** Makes a guest, and runs `then` before setting `session.me`, so that no other screen flashes by. */
  async submit(then?: () => unknown, inviteCode?: string, takenAvatars: string[] = []): Promise<void> {
    if (this.busy) return;
    if (!this.name.trim()) return this.#showError(t.nameMissing);
    this.busy = true;
    this.error = null;
    try {
      const body = { name: this.name, client: 'browser' as const, invite_code: inviteCode };
      const { player } = await unwrap(api.POST('/api/v1/guests/', { body }));
      if (takenAvatars.includes(player.avatar)) await changeAvatar(takenAvatars);
      const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
      // The server may not know the browser's time zone.
      const me = await unwrap(api.PATCH('/api/v1/me/', { body: { time_zone } })).catch(() =>
        unwrap(api.GET('/api/v1/me/')),
      );
      try {
        await then?.();
      } finally {
        session.me = me;
      }
    } catch (error) {
      if (!(error instanceof ApiError) || session.me) throw error;
      this.#showError([error.fields.name ?? error.message].flat().join(' '));
    } finally {
      this.busy = false;
    }
  }

  #showError(reason: string): void {
    this.error = reason;
    this.input?.focus();
  }
}
