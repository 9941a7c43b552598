/** Picks the most useful tip for a position, if there is any. */
import type { Entry } from '../../entry';
import type { Options, Setting } from '../../game';
import type { Mood } from '../art/drawings';
import { anyColour } from '../board/colours';
import {
  countOf,
  headStart,
  MISSION_CARDS,
  missionProgress,
  points,
  stacks,
  type Event,
  type Move,
  type View,
} from '../cards';
import { outcomesOf } from '../outcomes';
import { t } from './tips.messages.yaml';

export interface Tip {
  text: string;
  mood: Mood;
}

export interface TipContext extends Setting {
  you: number;
  view: View;
  decision: number;
  legalMoves: Move[];
  selected: Move | null;
  last: Entry<Move, Event> | null;
}

/** The basic tips are given for this many rounds. */
const FIRST_ROUNDS = 3;
const TEMPTING_STACK = 3;

export function tipFor(context: TipContext): Tip | null {
  if (context.legalMoves[0]?.type === 'give') return { text: t.owed, mood: 'oops' };
  if (!context.legalMoves.length) return afterMove(context);
  if (context.selected && round(context) < FIRST_ROUNDS) return { text: t.confirm, mood: 'ready' };
  return advice(context) ?? afterMove(context);
}

export function goalOf(view: View, options: Options, you: number): string {
  const ahead = headStart(view, you);
  const goal = ahead
    ? t.goalWithHeadStart({ ahead, left: view.target - ahead, mission: !!view.secrets })
    : (view.secrets ? t.goalWithMission : t.goal)({ target: view.target });
  return options.short ? `${goal} ${t.short}` : goal;
}

/** A tip that is spoken comes from an onlooker's view, and so never counts on the mission. */
function knownProgress(view: View, seat: number): number {
  return view.secrets ? (missionProgress(view, seat) ?? 0) : MISSION_CARDS;
}

function round({ decision, players }: TipContext): number {
  return Math.floor((decision - 1) / players.length);
}

function advice(context: TipContext): Tip | null {
  const { view, options, you, players } = context;
  const gains = (target: number) => outcomesOf(view, options, you, target).filter(({ count }) => count);
  const worth = (target: number) => gains(target).reduce((sum, { count }) => sum + count, 0);
  const lit = (seat: number) =>
    (view.top_back ?? []).reduce((sum, colour) => sum + countOf(view.rows[seat], colour), 0);
  const pile = points(view, you);
  const secret = view.secrets?.[you];
  const progress = knownProgress(view, you);

  if (round(context) === 0 && view.top_back)
    return { text: t.back({ colours: anyColour(view.top_back) }), mood: 'ready' };
  const winning = gains(you).filter(
    ({ colour, count }) =>
      pile + count >= view.target && progress + (colour === secret ? count : 0) >= MISSION_CARDS,
  );
  if (winning.length)
    return { text: t.canWin({ colours: anyColour(winning.map(({ colour }) => colour)) }), mood: 'cheer' };
  if (secret && progress < MISSION_CARDS && (round(context) === 1 || pile >= view.target))
    return { text: t.mission({ colour: secret }), mood: 'sly' };
  if (gains(you).length === view.top_back?.length) return { text: t.sure, mood: 'cheer' };
  const capped = outcomesOf(view, options, you, you).find(({ kind }) => kind === 'discard');
  if (capped) return { text: t.capped({ colour: capped.colour }), mood: 'oops' };
  const richest = players.filter(({ seat }) => seat !== you).sort((a, b) => worth(b.seat) - worth(a.seat))[0];
  if (richest && worth(richest.seat) > worth(you) + 1 && lit(richest.seat) > lit(you))
    return { text: t.steal({ name: richest.name }), mood: 'sly' };
  const exposed = stacks(view.rows[you]).find(
    ([colour, count]) => count >= TEMPTING_STACK && view.top_back?.includes(colour),
  );
  if (exposed) return { text: t.exposed({ count: exposed[1], colour: exposed[0] }), mood: 'ready' };
  return round(context) < FIRST_ROUNDS && gains(you).length
    ? { text: t.lit({ colours: anyColour(gains(you).map(({ colour }) => colour)) }), mood: 'ready' }
    : null;
}

/** Why the last move did what it did, if the reader had a part in it. */
function afterMove({ last, you, view, options }: TipContext): Tip | null {
  const missionMet = knownProgress(view, you) >= MISSION_CARDS;
  // A practice game's first entry has many turns.
  const events = last?.events ?? [];
  for (const event of events.slice(
    Math.max(
      0,
      events.findLastIndex(({ type }) => type === 'turned'),
    ),
  )) {
    const mine = event.seat === you;
    const missing = view.target - points(view, you);
    if (event.type === 'scored' && mine && !missionMet) return { text: t.scoredWithMission, mood: 'cheer' };
    if (event.type === 'scored' && mine && missing > 0) return { text: t.scored({ missing }), mood: 'cheer' };
    if (event.type === 'stole' && mine) return { text: t.stole, mood: 'sly' };
    if (event.type === 'stole' && event.target === you) return { text: t.robbed, mood: 'oops' };
    if (event.type === 'missed' && mine)
      return { text: event.target === you ? t.missedScore : t.missedSteal, mood: 'oops' };
    if (event.type === 'goes_first') return { text: goalOf(view, options, you), mood: 'ready' };
  }
  return null;
}
