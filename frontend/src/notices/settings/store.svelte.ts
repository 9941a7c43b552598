import { api, unwrap, type Schema } from '../../api/client';
import { toastError } from '../../ui/toast.svelte';
import type { Settings } from '../push';

export type Transport = 'push' | 'mail' | 'webhook';

/** The notice settings. Requests go one at a time, so that a slow response never undoes a later one. */
export class SettingsStore {
  settings = $state.raw<Settings | null>(null);
  failure = $state.raw<unknown>(null);
  #last: Promise<unknown> = Promise.resolve();

  run(call: () => Promise<Settings>): Promise<void> {
    const mine = this.#last
      .catch(() => undefined)
      .then(async () => {
        const settings = await call();
        if (mine === this.#last) this.settings = settings;
      });
    this.#last = mine;
    return mine;
  }

  async load(): Promise<void> {
    await this.run(() => unwrap(api.GET('/api/v1/notices/settings/'))).catch(
      (error) => (this.failure = error),
    );
  }

  /** `undo` resets the control if the request fails. */
  async change(body: Schema<'PatchedNoticeChanges'>, undo?: () => void): Promise<void> {
    await this.run(() => unwrap(api.PATCH('/api/v1/notices/settings/', { body }))).catch((error) => {
      undo?.();
      toastError(error);
    });
  }

  test(way: Transport): Promise<void> {
    return this.run(() => unwrap(api.POST('/api/v1/notices/test/', { body: { way } })));
  }
}
