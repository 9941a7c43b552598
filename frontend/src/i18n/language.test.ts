import { expect, test } from 'vitest';
import { preferences } from '../device/preferences.svelte';
import { bestLanguage, language, languageName, localized } from './language';

test.each([
  [['pt-BR'], 'pt-br'],
  [['pt-AO'], 'pt'],
  [['de', 'fr-CA', 'en'], 'fr'],
  [['fry'], 'en'],
])('a browser that wants %s gets %s', (wanted, code) => {
  expect(bestLanguage(wanted, ['en', 'fr', 'pt', 'pt-br'])).toBe(code);
});

test('a language is named in its own words', () => {
  expect(['en', 'fr', 'pt-br'].map(languageName)).toEqual(['English', 'Français', 'Português (Brasil)']);
});

test('a stored language that is not offered gives way to the browser’s', () => {
  preferences.language = 'xx';
  expect(language()).toBe('en');
});

test('a text from the server that lacks the language shows in English', () => {
  preferences.language = 'fr';
  expect([localized({ en: 'A', fr: 'B' }), localized({ en: 'A' })]).toEqual(['B', 'A']);
});
