import { expect, test } from 'vitest';
import { duration, list, relativeTime } from './format';
import { setLanguage } from './messages.svelte';

test.each([
  [-5, '0 s'],
  [59.4, '59 s'],
  [59.6, '1 min'],
  [3590, '1 h'],
  [86_399, '1 day'],
  [36 * 3600, '36 h'],
  [3 * 86_400 - 5, '3 days'],
])('%d seconds read as %s', (seconds, text) => {
  expect(duration(seconds).replace(/\s/g, ' ')).toBe(text);
});

test('French has its own lists and times', async () => {
  await setLanguage('fr');
  expect(list(['Léa', 'Sam', 'Tom'])).toBe('Léa, Sam et Tom');
  expect(relativeTime(0, 7_200_000)).toBe('il y a 2 heures');
});
