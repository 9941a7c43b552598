import { ApiError } from '../../api/errors';
import { NEEDS_PASSWORD } from '../allauth';

export function needsPassword(error: unknown): boolean {
  return error instanceof ApiError && error.code === NEEDS_PASSWORD;
}

/** Sensitive changes need a recent login. This asks for the password when the server says so. */
export class Reauthentication {
  /** Set while the player is being asked. Call it with true if they logged in again. */
  answer = $state<(proved: boolean) => void>();
  #asking: Promise<boolean> | undefined;

  /** Calls that are refused together share one question. */
  ask(): Promise<boolean> {
    return (this.#asking ??= new Promise<boolean>((resolve) => (this.answer = resolve)).finally(() => {
      this.answer = this.#asking = undefined;
    }));
  }

  /** False if the player gave up. */
  async run(step: () => Promise<unknown>): Promise<boolean> {
    try {
      await step();
      return true;
    } catch (error) {
      if (!needsPassword(error)) throw error;
    }
    const proved = await this.ask();
    if (proved) await step();
    return proved;
  }
}
