/** Redoes a game's shuffle from its seed, and compares it with the cards that the log showed. */
import type { ChanceCheck, PlayedGame } from '../game';
import { Chance } from '../common/chance';
import { DECK, FIRST_ROW, type Card, type Event, type Move } from './cards';
import { t } from './messages.yaml';

const serialize = (card: Card | undefined) => `${card?.face} on ${card?.back}`;
const same = (shown: unknown[], expected: unknown[]) => JSON.stringify(shown) === JSON.stringify(expected);

export function checkChance(game: PlayedGame<Move, Event>): ChanceCheck[] {
  try {
    return compare(game);
  } catch {
    return [{ label: t.unreadable, ok: false }];
  }
}

function compare({ seed, seats, options, entries }: PlayedGame<Move, Event>): ChanceCheck[] {
  const events = entries.flatMap((entry) => entry.events);
  const chance = new Chance(seed);
  const deck = chance.shuffled(DECK);
  const first = chance.below(seats);
  const everySeat = [...DECK.keys()].slice(0, seats);
  const rows = everySeat.map((seat) => [seat, deck.splice(0, FIRST_ROW).map(serialize)]);
  const secrets = options.secret_card ? everySeat.map((seat) => [seat, deck.shift()?.back]) : [];

  const dealt = events
    .filter((event) => event.type === 'dealt')
    .map(({ seat, cards }) => [seat, cards.map(serialize)]);
  const hidden = events
    .filter((event) => event.type === 'secret_dealt')
    .map(({ seat, back }) => [seat, back]);
  const firsts = events.filter((event) => event.type === 'goes_first').map(({ seat }) => seat);
  const turned = events.filter((event) => event.type === 'turned').map(({ card }) => serialize(card));
  // The colour that each turn was played with, which must be that card's too.
  const played = events.flatMap((event) =>
    'colour' in event && event.type !== 'gave' ? [event.colour] : [],
  );
  const drawn = deck.slice(0, turned.length);
  const inOrder =
    same(turned, drawn.map(serialize)) &&
    same(
      played,
      drawn.map(({ face }) => face),
    );

  return [
    { label: t.checkedDeal({ count: seats * FIRST_ROW }), ok: same(dealt, rows) },
    ...(options.secret_card || hidden.length ? [{ label: t.checkedSecrets, ok: same(hidden, secrets) }] : []),
    { label: t.checkedFirst, ok: same(firsts, [first]) },
    { label: t.checkedTurns({ count: turned.length }), ok: inOrder },
  ];
}
