import { ApiError } from '../../api/client';
import { NEEDS_PASSWORD } from '../allauth';

/** Sensitive changes need a recent login. This asks for the password when the server says so. */
export class Reauthentication {
  /** Set while the player is being asked. Call it with true if they logged in again. */
  answer = $state<(proved: boolean) => void>();

  /** False if the player gave up. */
  async run(step: () => Promise<unknown>): Promise<boolean> {
    try {
      await step();
      return true;
    } catch (error) {
      if (!(error instanceof ApiError && error.code === NEEDS_PASSWORD)) throw error;
    }
    const proved = await new Promise<boolean>((resolve) => (this.answer = resolve));
    this.answer = undefined;
    if (proved) await step();
    return proved;
  }
}
