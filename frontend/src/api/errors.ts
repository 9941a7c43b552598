import { UserFacingError } from '../ui/toast.svelte';
import { isRetryable } from './own-answer';

/** An error from Tablée, or status 0 if it did not answer. Its message is a sentence for the player. */
export class ApiError extends UserFacingError {
  constructor(
    readonly code: string,
    readonly status: number,
    message: string,
    readonly fields: Record<string, string | string[]> = {},
  ) {
    super(message);
  }

  /** Whether the same request may succeed later. */
  get retryable(): boolean {
    return isRetryable(this.status);
  }
}

/** Whether Tablée said that the thing is gone, or is not for this player. A proxy's 404 never counts. */
export function isNotFound(error: unknown): error is ApiError & { status: 404 } {
  return error instanceof ApiError && error.status === 404;
}
