/** For tests: whole games as the server's rules announced them. */
import logs from '../../../../tests/vectors/mantis-logs.json';
import type { Entry } from '../entry';
import type { Options, Result, Setting } from '../game';
import type { Event, Move, View } from './cards';

export interface Recorded {
  seed: string;
  seats: number;
  options: Options;
  result: Result;
  /** Each with the onlooker's view after it. */
  entries: (Entry<Move, Event> & { view: View })[];
}

const NAMES = ['Léa', 'Sam', 'Noé', 'Inès'];

export function recordedGames(): Recorded[] {
  return structuredClone(logs).map(({ steps, ...game }) => ({
    ...game,
    entries: steps.map((step, seq) => ({
      ...step,
      seq,
      kind: seq ? 'move' : 'start',
      decision: seq || null,
      by: null,
    })),
  })) as unknown as Recorded[];
}

export function setting(seats: number, you: number | null, options: Options = {}): Setting {
  const player = { avatar: 'fox', bot: false, autopilot: false, resigned: false };
  return { players: NAMES.slice(0, seats).map((name, seat) => ({ ...player, seat, name })), you, options };
}

export function position(fields: Partial<View>): View {
  const usual = { target: 10, rows: [{}, {}, {}], piles: [{}, {}, {}], deck_count: 40, discarded: 0 };
  return { ...usual, top_back: null, secrets: null, secret_backs: null, ...fields };
}
