/** Test files share their modules and globals, for speed, so each test starts from the same state. */
import { afterEach, beforeEach, vi } from 'vitest';
import { setLanguage } from '../src/i18n/messages.svelte';

beforeEach(async () => void (await setLanguage('en')));

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});
