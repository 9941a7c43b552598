import { beforeEach, describe, expect, test } from 'vitest';
import { checkChance } from './fairness';
import type { Card } from './pieces';
import { eventsOf, type Recorded, recordedGames } from './recorded';

const BEATS: Record<Card, Card> = { needle: 'leaf', leaf: 'stone', stone: 'needle' };

const failed = (game: Recorded) =>
  checkChance(game)
    .filter(({ ok }) => !ok)
    .map(({ label }) => label);

describe.each([0, 1, 2, 3] as const)('recorded game %i', (number) => {
  let game: Recorded;
  beforeEach(() => void (game = recordedGames()[number]));

  test('passes every check, over all 42 coins', () => {
    expect(checkChance(game).map(({ ok }) => ok)).toEqual([true, true, true, true]);
    expect(checkChance(game)[2]?.label).toContain('42 coins');
  });

  test('still passes if it was given up at any point', () => {
    for (let length = 1; length < game.entries.length; length++)
      expect(failed({ ...game, entries: game.entries.slice(0, length) })).toEqual([]);
  });

  test('fails with another seed', () => {
    expect(failed({ ...game, seed: '00'.repeat(32) }).length).toBeGreaterThan(2);
  });

  test('fails on any changed die, and names the dice', () => {
    for (const index of eventsOf(game, 'roll').keys()) {
      const altered = structuredClone(game);
      const roll = eventsOf(altered, 'roll')[index]!;
      roll.dice[1] = (roll.dice[1] % 6) + 1;
      expect(failed(altered)).toEqual([expect.stringContaining('The dice')]);
    }
  });

  test('fails on a changed opening throw', () => {
    const thrown = eventsOf(game, 'roll_off')[0]!.throws[0]!;
    thrown.dice[0] = (thrown.dice[0] % 6) + 1;
    expect(failed(game)).toEqual([expect.stringContaining('first roller')]);
  });

  test('fails on a changed coin', () => {
    const { drawn } = eventsOf(game, 'win')[0]!;
    drawn[0] = drawn[0] === 25 ? 1 : 25;
    expect(failed(game)).toEqual([expect.stringContaining('coins drawn')]);
  });

  test.each(['roll_off', 'roll', 'deal', 'win'])('fails when a %s is cut out', (type) => {
    const entry = game.entries.find(({ events }) => events.some((event) => event.type === type))!;
    entry.events = entry.events.filter((event) => event.type !== type);
    expect(failed(game)).not.toEqual([]);
  });
});

test('any changed face-down card is caught', () => {
  const game = recordedGames()[3];
  for (const index of eventsOf(game, 'reveal').keys()) {
    const altered = structuredClone(game);
    const shown = eventsOf(altered, 'reveal')[index]!.cards[0]!;
    shown.card = BEATS[shown.card];
    expect(failed(altered)).toEqual([expect.stringContaining('turned over')]);
  }
});

test('two players’ face-down cards can’t be swapped', () => {
  const game = recordedGames()[2];
  const [first, second] = eventsOf(game, 'reveal')[0]!.cards;
  [first!.seat, second!.seat] = [second!.seat, first!.seat];
  expect(failed(game)).toEqual([expect.stringContaining('turned over')]);
});

test('a card that the hand no longer held is caught', () => {
  const game = recordedGames()[0];
  const sixth = eventsOf(game, 'reveal')[5]!.cards[0]!;
  sixth.card = BEATS[sixth.card];
  expect(failed(game)).toEqual([expect.stringContaining('from the hands')]);
});

test.each([
  { entries: [] },
  { entries: [{ events: [null] }] },
  { entries: 7 },
  { seed: 'zz' },
  { seats: 1e12 },
  { options: null },
])('a damaged record fails without throwing: %j', (damage) => {
  expect(failed({ ...recordedGames()[0], ...damage } as Recorded)).not.toEqual([]);
});
