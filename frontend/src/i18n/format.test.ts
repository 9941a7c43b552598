import { expect, test } from 'vitest';
import { preferences } from '../device/preferences.svelte';
import { duration, list, plural, relativeTime, words } from './format';

test.each([
  [-5, '0 s'],
  [59.4, '59 s'],
  [59.6, '1 min'],
  [3590, '1 h'],
  [86_399, '1 day'],
  [36 * 3600, '36 h'],
  [3 * 86_400 - 5, '3 days'],
])('%d seconds read as %s', (seconds, text) => {
  preferences.language = 'en';
  expect(duration(seconds).replace(/\s/g, ' ')).toBe(text);
});

test('French has its own plurals, lists and times', () => {
  preferences.language = 'fr';
  expect(plural(0, '# carte', '# cartes')).toBe('0 carte');
  expect(list(['Léa', 'Sam', 'Tom'])).toBe('Léa, Sam et Tom');
  expect(relativeTime(0, 7_200_000)).toBe('il y a 2 heures');
});

test('a French line never breaks before its punctuation', () => {
  const t = words({
    en: { won: (name: string) => `${name} won!`, levels: { easy: 'Easy?' } },
    fr: { won: (name) => `« ${name} » a gagné !`, levels: { easy: 'Facile ?' } },
  });
  preferences.language = 'fr';
  expect([t.won('Léa'), t.levels.easy]).toEqual(['«\u00a0Léa\u00a0» a gagné\u00a0!', 'Facile\u00a0?']);
  preferences.language = 'en';
  expect(t.won('Léa')).toBe('Léa won!');
});

test.each([
  ['Sam B.', 'Sam B.'],
  ['Go!', 'Go!'],
  ['Léa', 'Léa.'],
])('a sentence that ends with %s has one stop', (name, end) => {
  const t = words({
    en: { waiting: (who: string) => `Waiting for ${who}. Soon...` },
    fr: { waiting: (who) => `On attend ${who}.` },
  });
  preferences.language = 'fr';
  expect(t.waiting(name)).toBe(`On attend ${end}`);
  preferences.language = 'en';
  expect(t.waiting(name)).toBe(`Waiting for ${end} Soon...`);
});
