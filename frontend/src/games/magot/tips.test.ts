import { expect, test } from 'vitest';
import { eventsOf, recordedGames } from './recorded';
import { TipPicker, tipsFor } from './tips';

test('a tip stays through its decision, and is not given again', () => {
  const tipPicker = new TipPicker();
  expect(tipPicker.tip(1, ['play'])).toBe('play');
  expect(tipPicker.tip(1, ['play'])).toBe('play');
  expect(tipPicker.tip(2, ['play'])).toBeNull();
  expect(tipPicker.tip(3, ['play', 'tie'])).toBe('tie');
  expect(tipPicker.tip(3, ['numbers', 'tie'])).toBe('numbers');
});

test('numbers are explained once they have won, and not before', () => {
  const game = recordedGames()[1];
  const { view } = game.entries[0]!;
  const byNumbers = eventsOf(game, 'reveal').filter(({ why }) => why === 'numbers');
  expect(tipsFor(view, [], game.options)).toEqual(['play']);
  expect(tipsFor(view, byNumbers, game.options)).toEqual(['numbers', 'play']);
  expect(tipsFor({ ...view, round: 3 }, [], game.options)).toEqual([]);
});
