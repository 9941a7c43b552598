import { api, ApiError, ask } from '../../api/client';
import { session } from '../../api/session.svelte';
import { t } from './words';

/** A visitor who is typing a name. */
export class Newcomer {
  name = $state('');
  error = $state<string | null>(null);
  input = $state<HTMLInputElement>();
  busy = $state(false);

  /** Makes a guest, and runs `then` before the app shows itself to them, so that no other screen flashes by. */
  async enter(then?: () => unknown, inviteCode?: string): Promise<void> {
    if (this.busy) return;
    if (!this.name.trim()) return this.#refuse(t.nameMissing);
    this.busy = true;
    this.error = null;
    try {
      const body = { name: this.name, client: 'browser' as const, invite_code: inviteCode };
      await ask(api.POST('/api/v1/guests/', { body }));
      const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
      // The server may not know the browser's time zone.
      const me = await ask(api.PATCH('/api/v1/me/', { body: { time_zone } })).catch(() =>
        ask(api.GET('/api/v1/me/')),
      );
      try {
        await then?.();
      } finally {
        session.me = me;
      }
    } catch (error) {
      if (!(error instanceof ApiError) || session.me) throw error;
      this.#refuse([error.fields.name ?? error.message].flat().join(' '));
    } finally {
      this.busy = false;
    }
  }

  #refuse(reason: string): void {
    this.error = reason;
    this.input?.focus();
  }
}
