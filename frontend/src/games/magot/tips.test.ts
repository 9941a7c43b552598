import { expect, test } from 'vitest';
import { eventsOf, recordedGames } from './recorded';
import { Coach, tipsFor } from './tips';

test('a tip stays through its decision, and is not given again', () => {
  const coach = new Coach();
  expect(coach.tip(1, ['play'])).toBe('play');
  expect(coach.tip(1, ['play'])).toBe('play');
  expect(coach.tip(2, ['play'])).toBeNull();
  expect(coach.tip(3, ['play', 'tie'])).toBe('tie');
  expect(coach.tip(3, ['numbers', 'tie'])).toBe('numbers');
});

test('numbers are explained once they have won, and not before', () => {
  const game = recordedGames()[1];
  const { view } = game.entries[0]!;
  const byNumbers = eventsOf(game, 'reveal').filter(({ why }) => why === 'numbers');
  expect(tipsFor(view, [], game.options)).toEqual(['play']);
  expect(tipsFor(view, byNumbers, game.options)).toEqual(['numbers', 'play']);
  expect(tipsFor({ ...view, round: 3 }, [], game.options)).toEqual([]);
});
