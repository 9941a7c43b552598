/**
 * A value that the server keeps and that switches or fields change. It shows what was saved, plus the
 * changes still on their way. A change that fails stops showing, and takes no other change with it.
 *
 *     const settings = new Saved(() => unwrap(api.GET(…)));
 *     settings.refresh();
 *     <Switch bind:checked={() => settings.value.mail, (mail) => settings.change(
 *       (before) => ({ ...before, mail }),
 *       () => unwrap(api.PATCH(…, { body: { mail } })),
 *     )} />
 */
import { untrack } from 'svelte';
import { toastError } from '../ui/toast.svelte';
import { ApiError } from './errors';
import { socket } from './socket.svelte';

export class Saved<Value> {
  /** Why the last fetch failed. */
  error = $state.raw<unknown>();

  #answer = $state.raw<Value>();
  #unsaved = $state.raw<{ edit: (before: Value) => Value }[]>([]);
  #last: Promise<unknown> = Promise.resolve();
  #stopWaiting: (() => void) | undefined;

  /** `stored` reads the value where a store, such as the session, holds it. Requests must then update that store. */
  constructor(
    private readonly fetch: () => Promise<Value>,
    private readonly stored?: () => Value,
  ) {}

  /** What the controls show. Undefined until it has been fetched. */
  get value(): Value | undefined {
    const saved = this.#saved;
    return saved === undefined ? saved : this.#unsaved.reduce<Value>((value, { edit }) => edit(value), saved);
  }

  get #saved(): Value | undefined {
    return this.stored ? this.stored() : this.#answer;
  }

  /** Never throws. After an error the last value stays, and it is fetched again when the network is back. */
  refresh = async (): Promise<void> => {
    try {
      await this.run(this.fetch);
    } catch (error) {
      this.error = error;
      if (error instanceof ApiError && error.retryable) this.#refreshWhenOnline();
    }
  };

  /**
   * Shows `edit` at once. In its turn, `send` gets the saved value with this one edit, and returns the
   * server's new value. Never throws: a failure is shown in a toast.
   */
  async change(edit: (before: Value) => Value, send: (wanted: Value) => Promise<Value>): Promise<void> {
    const change = { edit };
    this.#unsaved = [...untrack(() => this.#unsaved), change];
    await this.#inTurn(async () => {
      try {
        this.#answer = await send(edit(this.#saved as Value));
      } catch (error) {
        toastError(error);
        // The change may have been saved, and only its reply lost.
        void this.refresh();
      }
      this.#unsaved = this.#unsaved.filter((other) => other !== change);
    });
  }

  /** Makes any other request that returns the value, in its turn. Throws if it fails. */
  run(request: () => Promise<Value>): Promise<void> {
    return this.#inTurn(async () => {
      this.#answer = await request();
      this.error = undefined;
    });
  }

  /** Requests go one at a time, so that a slow reply never undoes a later one. */
  #inTurn(task: () => Promise<void>): Promise<void> {
    const done = this.#last.then(task);
    this.#last = done.catch(() => undefined);
    return done;
  }

  #refreshWhenOnline(): void {
    this.#stopWaiting ??= socket.on('ready', () => {
      this.#stopWaiting?.();
      this.#stopWaiting = undefined;
      void this.refresh();
    });
  }
}
