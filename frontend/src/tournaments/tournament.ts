/** A tournament as the API gives it, and what every screen says of it. */
import type { Schema } from '../api/client';
import { session } from '../api/session.svelte';
import { language } from '../i18n/language';
import { t } from './messages.yaml';

export type Tournament = Schema<'Tournament'>;
export type Standing = Schema<'TournamentStanding'>;
export type Match = Schema<'TournamentTable'>;
export type Person = Schema<'Person'>;

/** The most players on one phone that are each told their seat. */
export const FAMILY_SIZE = 4;
/** "Season 3". */
export function nameOf({ format, number }: Tournament): string {
  return t.name[format]({ number });
}

/** "Round 2 of 3", or "Final". */
export function roundName({ rounds }: Tournament, round: number): string {
  return round > rounds ? t.final : t.roundOf({ round, rounds });
}

/** "Round 2", or "Final". */
export function shortRoundName({ rounds }: Tournament, round: number): string {
  return round > rounds ? t.final : t.round({ round });
}

export function isInLastRound({ round, rounds, final }: Tournament): boolean {
  return round >= rounds + Number(final);
}

/** From then on, the final's order decides the podium, and not the points. */
export function hasReachedFinal({ round, rounds }: Tournament): boolean {
  return round > rounds;
}

export function formatPoints(points: number): string {
  return points.toLocaleString(language(), { maximumFractionDigits: 1 });
}

/** What is left of the round or the season, or null if it has no limit. */
export function secondsLeft({ ends_at, time_left }: Tournament, now: number): number | null {
  return ends_at ? Math.max(0, (Date.parse(ends_at) - now) / 1000) : time_left;
}

/** Me, and the profiles that I have entered. */
export function myIds({ entered }: Tournament): string[] {
  return session.me ? [session.me.id, ...entered] : entered;
}

/** Those of `myIds` that lists mark. With a whole class, a mark on every line would say nothing. */
export function highlighted(tournament: Tournament): string[] {
  return myIds(tournament).slice(0, tournament.entered.length > FAMILY_SIZE ? 1 : undefined);
}

export function seatsAny({ player_ids }: Match, ids: string[]): boolean {
  return player_ids.some((id) => ids.includes(id));
}

/** The podium's steps that have someone on them. Where points decide, it takes some to stand there. */
export function podiumSteps(standings: Standing[], byPoints: boolean) {
  const placed = standings.filter(({ points }) => points > 0 || !byPoints);
  return [1, 2, 3]
    .map((place) => ({ place, lines: placed.filter((line) => line.place === place) }))
    .filter(({ lines }) => lines.length);
}
