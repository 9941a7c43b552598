import { duration } from '../i18n/format';
import { t } from './pace.messages.yaml';
import type { GameCard } from './registry';

const DAY = 86400;
const LIVE = 120;
export const USUAL_PACE = 3 * DAY;
export const PACES = [LIVE, DAY, USUAL_PACE, 7 * DAY, null];

/** Among the usual paces: "Live", "3 days". */
export function paceLabel(seconds: number | null): string {
  if (seconds === null) return t.noClock;
  return seconds === LIVE ? t.live : seconds === 7 * DAY ? t.week : duration(seconds, 'long');
}

/** On its own: "3 days a turn". */
export function paceName(seconds: number | null): string {
  if (seconds === null) return t.noClock;
  return t.perTurn({ time: seconds === LIVE ? duration(seconds) : paceLabel(seconds) });
}

/** What a pace means, and how long a game tends to last at it. */
export function explainPace(seconds: number | null, { minutes, decisions }: GameCard): string {
  if (seconds === null) return `${t.noHurry} ${t.minutes({ from: minutes[0], to: minutes[1] })}`;
  const limit = t.upTo({ time: duration(seconds, 'long') });
  if (seconds < DAY) return `${limit} ${t.minutes({ from: minutes[0], to: minutes[1] })}`;
  // People answer well before their time is up, and sooner on a shorter clock.
  const perDay = seconds === DAY ? 4 : seconds <= USUAL_PACE ? 2 : 1;
  return `${limit} ${t.days({ perDay, from: Math.ceil(decisions[0] / perDay), to: Math.ceil(decisions[1] / perDay) })}`;
}
