import { ApiError } from '../../api/client';
import { NEEDS_PASSWORD } from '../allauth';

/** Steps that could take an account over want a recent password. This asks for it when the server does. */
export class Reauthentication {
  /** Set while the player is being asked. Call it with whether they proved it. */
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
