import { expect, test } from 'vitest';
import { COLOURS, DECK, type Colour, type Event } from './cards';
import { checkChance } from './fairness';
import { recordedGames, type Recorded } from './recorded';

const verdicts = (game: Recorded) => checkChance(game).map(({ ok }) => ok);
const other = (colour: Colour) => COLOURS.find((one) => one !== colour) as Colour;

function events<Type extends Event['type']>(game: Recorded, type: Type) {
  const all = game.entries.flatMap((entry) => entry.events);
  return all.filter((event): event is Extract<Event, { type: Type }> => event.type === type);
}

/** The game with missions, whose checks are: the deal, the secret cards, the first player, the turns. */
function altered(change: (game: Recorded) => unknown): boolean[] {
  const game = recordedGames()[1]!;
  change(game);
  return verdicts(game);
}

test('the deck has 105 different cards, 15 of each colour', () => {
  expect(new Set(DECK.map((card) => JSON.stringify(card))).size).toBe(105);
  expect(COLOURS.map((colour) => DECK.filter(({ face }) => face === colour).length)).toEqual(
    Array(7).fill(15),
  );
});

test('real games pass every check', () => {
  expect(recordedGames().map(verdicts)).toEqual([Array(3).fill(true), Array(4).fill(true)]);
});

test('another seed does not explain the cards', () => {
  const [deal, , , turns] = altered((game) => (game.seed = 'ab'.repeat(32)));
  expect([deal, turns]).toEqual([false, false]);
});

test('a change to any one card that was turned over is found', () => {
  const turns = events(recordedGames()[1]!, 'turned').length;
  expect(turns).toBeGreaterThan(30);
  for (let turn = 0; turn < turns; turn++) {
    const found = altered((game) => {
      const { card } = events(game, 'turned')[turn]!;
      card.face = card.back.find((colour) => colour !== card.face)!;
    });
    expect(found).toEqual([true, true, true, false]);
  }
});

test.each<[string, number, (game: Recorded) => unknown]>([
  ['a dealt card', 0, (game) => events(game, 'dealt')[2]!.cards.push(DECK[0]!)],
  ['the back of a secret card', 1, (game) => events(game, 'secret_dealt')[1]!.back.reverse()],
  ['the first player', 2, (game) => (events(game, 'goes_first')[0]!.seat += 1)],
  ['the back of a drawn card', 3, (game) => events(game, 'turned')[5]!.card.back.pop()],
  [
    'the colour that scored',
    3,
    (game) => events(game, 'scored').map((event) => (event.colour = other(event.colour))),
  ],
  ['the number of turns', 3, (game) => game.entries.splice(1, 1)],
])('a change to %s fails its own check and no other', (_, check, change) => {
  expect(altered(change)).toEqual([0, 1, 2, 3].map((one) => one !== check));
});

test.each<[string, (game: Recorded) => unknown]>([
  ['no entries', (game) => (game.entries = [])],
  ['a seed that is not hex', (game) => (game.seed = 'seed')],
  ['no seats', (game) => (game.seats = 0)],
  ['a billion seats', (game) => (game.seats = 1e9)],
  ['an option taken off', (game) => (game.options.secret_card = false)],
  ['a missing event', (game) => Object.assign(game.entries[3]!, { events: [null] })],
])('a record with %s fails without throwing', (_, change) => {
  expect(altered(change)).toContain(false);
});
