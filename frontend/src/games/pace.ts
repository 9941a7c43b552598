import { duration, words } from '../i18n/format';
import type { GameCard } from './registry';

const DAY = 86400;
const LIVE = 120;
export const USUAL_PACE = 3 * DAY;
export const PACES = [LIVE, DAY, USUAL_PACE, 7 * DAY, null];

const t = words({
  en: {
    live: 'Live',
    week: '1 week',
    noClock: 'No clock',
    perTurn: (time: string) => `${time} a turn`,
    upTo: (time: string) => `Up to ${time} for each turn.`,
    noHurry: 'Nobody is ever hurried.',
    minutes: (from: number, to: number) => `In one sitting, a game takes ${from} to ${to} minutes.`,
    days: (perDay: number, from: number, to: number) =>
      `At ${perDay === 1 ? 'one turn' : `${perDay} turns`} a day, a game takes ${from} to ${to} days.`,
  },
  fr: {
    live: 'En direct',
    week: '1 semaine',
    noClock: 'Sans chrono',
    perTurn: (time) => `${time} par tour`,
    upTo: (time) => `Jusqu’à ${time} pour chaque tour.`,
    noHurry: 'Personne n’est jamais pressé.',
    minutes: (from, to) => `D’une traite, une partie dure ${from} à ${to} minutes.`,
    days: (perDay, from, to) =>
      `À ${perDay === 1 ? 'un tour' : `${perDay} tours`} par jour, une partie dure ${from} à ${to} jours.`,
  },
});

/** Among the usual paces: "Live", "3 days". */
export function paceLabel(seconds: number | null): string {
  if (seconds === null) return t.noClock;
  return seconds === LIVE ? t.live : seconds === 7 * DAY ? t.week : duration(seconds, 'long');
}

/** On its own: "3 days a turn". */
export function paceName(seconds: number | null): string {
  if (seconds === null) return t.noClock;
  return t.perTurn(seconds === LIVE ? duration(seconds) : paceLabel(seconds));
}

/** What a pace means, and how long a game tends to last at it. */
export function explainPace(seconds: number | null, { minutes, decisions }: GameCard): string {
  if (seconds === null) return `${t.noHurry} ${t.minutes(...minutes)}`;
  const limit = t.upTo(duration(seconds, 'long'));
  if (seconds < DAY) return `${limit} ${t.minutes(...minutes)}`;
  // People answer well before their time is up, and sooner on a shorter clock.
  const perDay = seconds === DAY ? 4 : seconds <= USUAL_PACE ? 2 : 1;
  return `${limit} ${t.days(perDay, Math.ceil(decisions[0] / perDay), Math.ceil(decisions[1] / perDay))}`;
}
