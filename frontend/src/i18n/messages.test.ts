import { expect, test, vi } from 'vitest';

import { defineMessages, loadMessages, setLanguage } from './messages.svelte';

const bundle = (text: string) => async () => ({ default: { sample: { text } } });

test('only the reader’s language is loaded, and a failed change keeps the old one', async () => {
  const fr = vi.fn(bundle('B')).mockRejectedValueOnce(new TypeError('Failed to fetch'));
  const sample = defineMessages('sample', { en: bundle('A'), fr });
  await loadMessages();
  expect(fr).not.toHaveBeenCalled();
  expect([await setLanguage('fr'), sample.text]).toEqual([false, 'A']);
  expect([await loadMessages(), sample.text]).toEqual([true, 'B']);
});

test('a slow download does not undo a later choice', async () => {
  let finish = () => {};
  const slow = new Promise<void>((resolve) => (finish = resolve));
  const sample = defineMessages('sample', { en: bundle('A'), fr: () => slow.then(bundle('B')) });
  await loadMessages();
  const toFrench = setLanguage('fr');
  await setLanguage('en');
  finish();
  await toFrench;
  expect(sample.text).toBe('A');
});
