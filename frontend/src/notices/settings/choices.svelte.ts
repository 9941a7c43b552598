import { api, ask, type Schema } from '../../api/client';
import { toastError } from '../../ui/toast.svelte';
import type { Settings } from '../push';

export type Way = 'push' | 'mail' | 'webhook';

/** The settings as the server last gave them. Calls go one by one, so a slow answer never undoes a later one. */
export class Choices {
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
    await this.run(() => ask(api.GET('/api/v1/notices/settings/'))).catch((error) => (this.failure = error));
  }

  /** For a control that has already moved: on a failure, it moves back. */
  async change(body: Schema<'PatchedNoticeChanges'>, undo?: () => void): Promise<void> {
    await this.run(() => ask(api.PATCH('/api/v1/notices/settings/', { body }))).catch((error) => {
      undo?.();
      toastError(error);
    });
  }

  test(way: Way): Promise<void> {
    return this.run(() => ask(api.POST('/api/v1/notices/test/', { body: { way } })));
  }
}
