import { t } from './messages.yaml';

export interface Toast {
  text: string;
  tone?: 'plain' | 'error';
  action?: { label: string; run: () => void };
}

/** An error whose message is a sentence for the player. */
export class UserFacingError extends Error {}

export function errorMessage(error: unknown): string {
  return error instanceof UserFacingError ? error.message : t.unexpected;
}

const READING_MS = 3000;
const MS_PER_LETTER = 60;

class Toasts {
  shown = $state.raw<Toast[]>([]);
  /** An open sheet makes the rest of the page inert, so the topmost one shows the toasts. */
  sheets = $state.raw<string[]>([]);

  dismiss(gone: Toast): void {
    this.shown = this.shown.filter((other) => other !== gone);
  }
}

export const toasts = new Toasts();

export function toast(text: string, options: Omit<Toast, 'text'> = {}): void {
  const added = { text, ...options };
  toasts.shown = [...toasts.shown.filter((other) => other.text !== text).slice(-2), added];
  const ms = READING_MS + text.length * MS_PER_LETTER;
  setTimeout(() => toasts.dismiss(added), options.action || options.tone === 'error' ? 2 * ms : ms);
}

export function toastError(error: unknown): void {
  if (!(error instanceof UserFacingError)) console.error(error);
  toast(errorMessage(error), { tone: 'error' });
}
