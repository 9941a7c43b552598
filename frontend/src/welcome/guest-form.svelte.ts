import { api, unwrap } from '../api/client';
import { ApiError } from '../api/errors';
import { session } from '../api/session.svelte';
import { deviceTimeZone } from '../device/time-zone';
import { t } from './messages.yaml';

/** Shared by every form, so that it is typed once, whatever screens the visitor looks at. */
let typedName = $state('');

/** The state of the form that turns a visitor into a guest. */
export class GuestForm {
  error = $state<string | null>(null);
  input = $state<HTMLInputElement>();
  busy = $state(false);

  get name(): string {
    return typedName;
  }

  set name(name: string) {
    typedName = name;
  }

  /** Makes a guest, and runs `then` before setting `session.me`, so that no other screen flashes by. */
  async submit(then?: () => unknown, inviteCode?: string, toClaim?: boolean): Promise<void> {
    if (this.busy) return;
    if (!this.name.trim()) return this.#showError(t.nameMissing);
    this.busy = true;
    this.error = null;
    try {
      const body = {
        name: this.name,
        client: 'browser' as const,
        invite_code: inviteCode,
        to_claim: toClaim,
      };
      await unwrap(api.POST('/api/v1/guests/', { body }));
      const time_zone = deviceTimeZone();
      // The server may not know the browser's time zone.
      const me = await unwrap(api.PATCH('/api/v1/me/', { body: { time_zone } })).catch(() =>
        unwrap(api.GET('/api/v1/me/')),
      );
      try {
        await then?.();
      } finally {
        session.me = me;
        typedName = '';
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
