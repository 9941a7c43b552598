/** Words, numbers and times in the reader's language. Markup that reads them follows a change of language. */
import { preferences, type Language } from '../device/preferences.svelte';

export type { Language };

export function language(): Language {
  return preferences.language;
}

/** A feature's strings and sentence functions. French must have exactly the keys of English. */
export function words<Words extends object>(both: { en: Words; fr: NoInfer<Words> }): Readonly<Words> {
  const typesetBoth = {
    en: typeset(both.en, oneStop),
    fr: typeset(both.fr, (text) => unbroken(oneStop(text))),
  };
  return new Proxy(both.en, { get: (_, key) => say(typesetBoth)[key as keyof Words] });
}

/** A name such as "Sam B." brings its own stop to the end of a sentence. */
function oneStop(text: string): string {
  return text.replace(/([^.]\.|[!?…])\.(?=\s|$)/g, '$1');
}

/** French puts a space before some marks, where a line must not break. */
function unbroken(text: string): string {
  return text.replace(/ (?=[:;!?»])|(«) /g, '$1\u00a0');
}

function typeset<Text>(text: Text, rule: (text: string) => string): Text {
  if (typeof text === 'string') return rule(text) as Text;
  if (typeof text === 'function') return ((...values: unknown[]) => typeset(text(...values), rule)) as Text;
  if (Array.isArray(text)) return text.map((one) => typeset(one, rule)) as Text;
  if (text?.constructor !== Object) return text;
  return Object.fromEntries(
    Object.entries(text as object).map(([key, one]) => [key, typeset(one, rule)]),
  ) as Text;
}

/** One of a pair, such as the server's `{en, fr}` labels. */
export function say<Text>(both: Record<Language, Text>): Text {
  return both[language()];
}

/** `plural(2, '# card', '# cards')`. French counts 0 as singular. */
export function plural(count: number, one: string, other: string): string {
  const form = new Intl.PluralRules(language()).select(count) === 'one' ? one : other;
  return form.replace('#', count.toLocaleString(language()));
}

/** "Léa, Sam and Tom". */
export function list(items: string[], type: 'conjunction' | 'disjunction' = 'conjunction'): string {
  return new Intl.ListFormat(say({ en: 'en-GB', fr: 'fr' }), { type }).format(items);
}

const MINUTE = 60;
const HOUR = 3600;
const DAY = 86400;

function inUnits(seconds: number): [number, 'second' | 'minute' | 'hour' | 'day'] {
  if (Math.round(seconds) < MINUTE) return [Math.round(seconds), 'second'];
  if (Math.round(seconds / MINUTE) < 60) return [Math.round(seconds / MINUTE), 'minute'];
  if (Math.round(seconds / HOUR) < 24) return [Math.round(seconds / HOUR), 'hour'];
  // A day and a half is neither one day nor two.
  if (seconds > 25 * HOUR && seconds < 47 * HOUR) return [Math.round(seconds / HOUR), 'hour'];
  return [Math.round(seconds / DAY), 'day'];
}

/** "5 h", "3 days"; with `long`, "5 hours". */
export function duration(seconds: number, style: 'short' | 'long' = 'short'): string {
  const [count, unit] = inUnits(Math.max(0, seconds));
  if (style === 'short' && unit !== 'day')
    return `${count}\u00a0${{ second: 's', minute: 'min', hour: 'h' }[unit]}`;
  return count.toLocaleString(language(), { style: 'unit', unit, unitDisplay: 'long' });
}

/** "5 minutes ago", "in 3 days". Pass the server's time as `now`. */
export function relativeTime(when: string | number, now: number): string {
  const seconds = (new Date(when).getTime() - now) / 1000;
  if (Math.abs(seconds) < MINUTE) return say({ en: 'just now', fr: 'à l’instant' });
  const [count, unit] = inUnits(Math.abs(seconds));
  return new Intl.RelativeTimeFormat(language()).format(Math.sign(seconds) * count, unit);
}

export function dateTime(
  when: string | number,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium', timeStyle: 'short' },
): string {
  const regional = navigator.languages.find((tag) => tag.startsWith(language()));
  return new Date(when).toLocaleString(regional ?? language(), options);
}
