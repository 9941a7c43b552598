/** Joins a review's numbers to the moves and players of its game. */
import type { Schema, Table } from '../../api/client';
import type { Game, Player, Setting } from '../../games/game';
import { personParts } from '../../i18n/parts';
import { t } from './messages.yaml';

export interface GameReview {
  analysis: Schema<'Analysis'>;
  frames: Schema<'Frame'>[];
  game: Game;
  setting: Setting;
  table: Table;
  /** The address of the table's screen. */
  path: string;
  /** The watch link, if the review was opened by one. */
  code?: string;
}

/** One for each seat, told apart by lightness too. Dark ink is readable on all of them. */
const COLOURS = ['#f2764b', '#6cc7b5', '#f6c94e', '#9187e0', '#f7b1c8', '#6f9f4c'];

export function colourOf(seat: number): string {
  return COLOURS[seat % COLOURS.length] ?? '';
}

/** For a sentence about a seat, which calls the reader "you". */
export function partsOf({ players, you }: Setting, seat: number): ReturnType<typeof personParts> {
  return personParts(seat === you ? null : (players[seat]?.name ?? ''));
}

/** For a list of the players, or a heading. */
export function labelOf({ setting }: GameReview, { seat, name }: Player): string {
  return seat === setting.you ? t.you : name;
}

export function chanceAt({ analysis }: GameReview, point: number, seat: number): number {
  return analysis.points[point]?.chances[seat] ?? 0;
}

/** The frames between the point before and this one. */
export function framesTo({ analysis, frames }: GameReview, point: number): Schema<'Frame'>[] {
  const [after, last] = [analysis.points[point - 1]?.seq ?? -1, analysis.points[point]?.seq ?? -1];
  return frames.filter(({ entry }) => entry.seq > after && entry.seq <= last);
}

/** The sentences of the last entry before this point. */
export function sentencesAt(review: GameReview, point: number): string[] {
  const entry = framesTo(review, point).at(-1)?.entry;
  if (!entry || entry.kind === 'start') return [t.dealt];
  if (entry.kind === 'resign') return [t.resigned(partsOf(review.setting, entry.seat ?? 0))];
  return review.game.tell(entry, review.setting);
}

/** Where a point is in the game, counted as the replay counts its moves. */
export function moveAt({ analysis, frames }: GameReview, point: number): { index: number; count: number } {
  const seq = analysis.points[point]?.seq;
  return { index: frames.findIndex(({ entry }) => entry.seq === seq), count: frames.length - 1 };
}

/** The point that a lesson's move led to. */
export function pointOf({ analysis }: GameReview, lesson: Schema<'Lesson'>): number {
  return analysis.points.findIndex(({ seq }) => seq >= lesson.seq);
}

/** A seat's costliest mistakes, but for those that a turning point tells. */
export function otherMistakes({ analysis }: GameReview, seat: number): Schema<'Lesson'>[] {
  const told = analysis.turning_points.map(({ lesson }) => lesson?.seq);
  return analysis.seats[seat]?.mistakes.filter(({ seq }) => !told.includes(seq)) ?? [];
}

/** The puzzles of a seat that is mine or my profile's, if it made a mistake in a game that counts. */
export function puzzlesOf({ table, analysis }: GameReview, seat: number): string | null {
  const { kind, profile_id: profile } = table.seats[seat] ?? {};
  if (!table.your_seats.includes(seat) || !analysis.seats[seat]?.mistakes.length) return null;
  if (kind === 'human') return `/me/puzzles?table=${table.id}`;
  return profile ? `/me/puzzles?table=${table.id}&profile=${profile}` : null;
}

/** The replay, which plays the move that led to this point. */
export function replayAt(review: GameReview, point: number): string {
  return `${review.path}/replay?play=${review.analysis.points[point]?.seq}`;
}

/** From 0, a large loss, to 4, a large gain. */
export function grade(gain: number): number {
  const size = Math.abs(gain) >= 0.3 ? 2 : Math.abs(gain) >= 0.08 ? 1 : 0;
  return 2 + Math.sign(gain) * size;
}
