/** The languages of the app, and the reader's. */
import languages from 'virtual:languages';
import { preferences } from '../device/preferences.svelte';

/** Django's codes, such as `fr` or `pt-br`: English, then one for each file of `locales/`. */
export const LANGUAGES = languages;

/** The first of a browser's languages that is offered, in the same region if possible. */
export function bestLanguage(wanted: readonly string[], offered: string[]): string {
  const base = (code: string) => code.split('-')[0];
  const matches = wanted
    .map((tag) => tag.toLowerCase())
    .map((tag) => (offered.includes(tag) ? tag : offered.find((code) => base(code) === base(tag))));
  return matches.find(Boolean) ?? 'en';
}

const browserLanguage = bestLanguage(navigator.languages, LANGUAGES);

/** Markup and effects that read it follow a change of language. */
export function language(): string {
  return LANGUAGES.find((code) => code === preferences.language) ?? browserLanguage;
}

/** A language's name for itself, with a capital. */
export function languageName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

/** The reader's text, of those that the server gives by language. A copy may be from before a change of language. */
export function localized(texts: { en: string } & Partial<Record<string, string>>): string {
  return texts[language()] ?? texts.en;
}
