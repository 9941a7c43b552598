/** Lists, durations and dates in the reader's language. */
import { isolate } from './isolate';
import { language } from './language';
import { t } from './messages.yaml';

/** Building one takes far longer than using it. */
const listFormats: Record<string, Intl.ListFormat> = {};

/** "Léa, Sam and Tom". */
export function list(items: string[], type: 'conjunction' | 'disjunction' = 'conjunction'): string {
  // American English would put a comma before "and".
  const locale = language() === 'en' ? 'en-GB' : language();
  return (listFormats[locale + type] ??= new Intl.ListFormat(locale, { type })).format(items.map(isolate));
}

const MINUTE = 60;
const HOUR = 3600;
const DAY = 86400;

/** Each unit's seconds, and the least count of it that is worth rounding down to: "60 h", not "2 days". */
const UNITS = [
  ['day', DAY, 3],
  ['hour', HOUR, 2],
  ['minute', MINUTE, 2],
] as const;

/** Rounded down, so that it never promises more than there is. */
function inBestUnit(seconds: number) {
  const [unit, size] = UNITS.find(
    ([, size, least]) => seconds >= least * size || (seconds > 0 && seconds % size === 0),
  ) ?? ['second' as const, 1];
  return { unit, count: Math.max(0, Math.floor(seconds / size)) };
}

/** "5 h", "3 days"; with `long`, "5 hours". */
export function duration(seconds: number, style: 'short' | 'long' = 'short'): string {
  const { unit, count } = inBestUnit(seconds);
  if (style === 'short' && unit !== 'day') return t.short[unit]({ count });
  return count.toLocaleString(language(), { style: 'unit', unit, unitDisplay: 'long' });
}

/** A `{time}`, and its `{count}` for a verb to agree with. */
export function durationParts(seconds: number): { time: string; count: number } {
  return { time: duration(seconds), count: inBestUnit(seconds).count };
}

/** "0:42" from `countdown` seconds on, else "5 h". */
export function clockFace(seconds: number, countdown = 600): string {
  const whole = Math.floor(seconds);
  return whole > countdown
    ? duration(seconds)
    : `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** "5 minutes ago", "in 3 days". Pass the server's time as `now`. */
export function relativeTime(when: string | number, now: number): string {
  const seconds = (new Date(when).getTime() - now) / 1000;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? [];
  return unit ? new Intl.RelativeTimeFormat(language()).format(Math.trunc(seconds / size), unit) : t.justNow;
}

export function dateTime(
  when: string | number,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium', timeStyle: 'short' },
): string {
  const regional = navigator.languages.find((tag) => tag.toLowerCase().startsWith(language()));
  return new Date(when).toLocaleString(regional ?? language(), options);
}

/** "Monday 3 May". */
export function longDay(when: string): string {
  return dateTime(when, { weekday: 'long', day: 'numeric', month: 'long' });
}

/** "Monday 3 May at 18:30". */
export function longTime(when: string): string {
  return dateTime(when, {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    hour: 'numeric',
    minute: '2-digit',
  });
}
