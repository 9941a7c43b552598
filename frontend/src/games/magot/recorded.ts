/** For tests: whole games recorded from the server's rules, each entry with seat 0's view after it. */
import logs from '../../../../tests/vectors/magot-logs.json';
import type { Entry } from '../entry';
import type { PlayedGame, Setting } from '../game';
import type { Event, EventOf, Move, View } from './pieces';

export interface Recorded extends PlayedGame<Move, Event> {
  entries: (Entry<Move, Event> & { view: View })[];
}

/** Fresh copies, which a test may alter: strategy for two and four, then chance for two and three. */
export function recordedGames(): [Recorded, Recorded, Recorded, Recorded] {
  return structuredClone(logs) as unknown as ReturnType<typeof recordedGames>;
}

export function eventsOf<Type extends Event['type']>(game: Recorded, type: Type): EventOf<Type>[] {
  return game.entries
    .flatMap(({ events }) => events)
    .filter((event): event is EventOf<Type> => event.type === type);
}

export function seatedAs(you: number | null, seats: number, resigned: number[] = []): Setting {
  const players = ['Léa', 'Sam', 'Noé', 'Zoé'].slice(0, seats).map((name, seat) => ({
    seat,
    name,
    avatar: 'fox',
    bot: false,
    autopilot: false,
    resigned: resigned.includes(seat),
  }));
  return { players, you, options: {} };
}
