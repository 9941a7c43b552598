import { expect, test } from 'vitest';
import { clockFace, duration, list, relativeTime } from './format';
import { setLanguage } from './messages.svelte';

test.each([
  [-5, '0 s'],
  [59.4, '59 s'],
  [59.6, '59 s'],
  [60, '1 min'],
  [3590, '59 min'],
  [92 * 60, '92 min'],
  [86_399, '23 h'],
  [86_400, '1 day'],
  [60.5 * 3600, '60 h'],
  [3 * 86_400 - 5, '71 h'],
  [7 * 86_400 - 5, '6 days'],
])('%d seconds read as %s', (seconds, text) => {
  expect(duration(seconds).replace(/\s/g, ' ')).toBe(text);
});

test('the last minutes are shown to the second', () => {
  const faces = [0.2, 59.5, 600, 18_000].map((seconds) => clockFace(seconds));
  expect(faces).toEqual(['0:00', '0:59', '10:00', '5\u00a0h']);
});

test('a longer countdown is shown to the second too', () => {
  const faces = [1800, 3599.5, 18_000].map((seconds) => clockFace(seconds, 3599));
  expect(faces).toEqual(['30:00', '59:59', '5\u00a0h']);
});

test('no figure is more than the time that there is, or less than two thirds of it', () => {
  const sizes: Record<string, number> = { s: 1, min: 60, h: 3600, day: 86_400, days: 86_400 };
  for (let seconds = 3; seconds < 40 * 86_400; seconds *= 1.01) {
    const [count, unit = ''] = duration(seconds).split(/\s/);
    const shown = Number(count) * (sizes[unit] ?? NaN);
    expect(shown).toBeLessThanOrEqual(seconds);
    expect(shown).toBeGreaterThan((seconds * 2) / 3);
  }
});

test('French has its own lists and times', async () => {
  await setLanguage('fr');
  expect(list(['Léa', 'Sam', 'Tom'])).toBe('Léa, Sam et Tom');
  expect(relativeTime(0, 7_200_000)).toBe('il y a 2 heures');
});
