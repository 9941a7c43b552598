/** A game in sentences: for the line under the cards, the recap, screen readers and the end screen. */
import type { Entry } from '../entry';
import type { Result, Setting } from '../game';
import { type Card, CARDS, countOf, type Event, type EventOf, type Move, total, type View } from './pieces';
import { storyWords as say } from './story-words';

/** A seat's name, or null for the reader. */
function whoIs({ players, you }: Setting): (seat: number) => string | null {
  return (seat) => (seat === you ? null : (players[seat]?.name ?? ''));
}

export function sentence(event: Event, setting: Setting): string {
  const who = whoIs(setting);
  switch (event.type) {
    case 'roll_off': {
      const best = Math.max(...event.throws.map(({ dice }) => total(dice)));
      const [first = 0, ...level] = event.highest;
      return level.length ? say.throwAgain(event.highest.map(who), best) : say.rollsFirst(who(first), best);
    }
    case 'roll': {
      const rolls = say.rolls(event.round, who(event.seat), event.dice, event.due);
      // In the first round every purse is empty, so a double asks for nothing.
      return event.dice[0] === event.dice[1] && event.round > 1
        ? `${rolls} ${say.double(event.dice[0])}`
        : rolls;
    }
    case 'ante':
      return say.antes(who(event.seat), event.tokens);
    case 'deal':
      return say.dealt(event.each);
    case 'sides': {
      const side = event.sides[event.contenders[0] ?? 0] ?? 'black';
      if (event.contenders.length < event.sides.length) return say.sidesMost(side, event.contenders.map(who));
      return new Set(event.sides).size === 1 ? say.sidesAll(side) : say.sidesLevel;
    }
    case 'pick':
      return say.picks(who(event.seat), event.slot);
    case 'reveal':
      return why(
        event.cards.map(({ card }) => card),
        event.leading[0] ?? 'needle',
        event.why,
      );
    case 'tie': {
      const leaders = event.leaders.map(who);
      if (event.payments.length === leaders.length) return say.tieAllPay(leaders);
      if (!event.payments.length) return say.tieNonePay(leaders);
      return say.tieSomePay(
        leaders,
        event.payments.map(({ seat, token }) => [who(seat), token]),
      );
    }
    case 'win':
      return say.wins(who(event.seat), total(event.loot));
    case 'carry':
      return say.carried(total(event.loot));
    case 'over':
      return say.over(total(event.unclaimed));
  }
}

/** Why an exchange went as it did, `top` being an object that leads. */
export function why(played: Card[], top: Card, reason: EventOf<'reveal'>['why']): string {
  const counted = (card: Card) => say.counted(card, countOf(played, card));
  switch (reason) {
    case 'same':
      return say.same(counted(top));
    case 'circle':
      return say.circle;
    case 'beats':
      return played.length === 4 ? `${say.twoAgainstTwo} ${say.beats[top]}` : say.beats[top];
    case 'numbers':
      return say.numbers(
        counted(top),
        CARDS.filter((card) => card !== top && played.includes(card)).map(counted),
      );
  }
}

/** The events that the line under the cards tells, once `event` has happened. */
export function withVerdict(told: Event[], event: Event): Event[] {
  if (event.type === 'tie' || event.type === 'win') return [...told, event];
  return ['sides', 'reveal', 'carry'].includes(event.type) ? [event] : told;
}

/** What is said of an event that the verdict leaves out. */
export function aside(event: Event, setting: Setting): string {
  if (event.type === 'reveal') return event.asked ? '' : say.lastCards;
  return ['roll_off', 'roll', 'deal', 'ante'].includes(event.type) ? sentence(event, setting) : '';
}

export function tell(entry: Entry<Move, Event>, setting: Setting): string[] {
  const who = whoIs(setting);
  if (entry.kind === 'move' && entry.seat !== null && !entry.events.length)
    return [say.chose(who(entry.seat))];
  return entry.events.flatMap((event) => {
    if (event.type !== 'reveal') return [sentence(event, setting)];
    const shows = say.shows(event.cards.map(({ seat, card }) => [who(seat), card]));
    return [...(event.asked ? [] : [say.lastCards]), `${shows} ${sentence(event, setting)}`];
  });
}

export function nameMove(move: Move): string {
  if (move.type === 'play') return say.move.play(move.card);
  if (move.type === 'side') return say.move.side(move.side);
  return move.type === 'pick' ? say.move.pick(move.slot) : say.move.ante(move.tokens);
}

export function explainEnding(view: View, { scores, winners }: Result, setting: Setting): string[] {
  const who = whoIs(setting);
  const [first = 0, ...level] = winners;
  const worth = scores[first] ?? 0;
  const beaten = setting.players.filter(({ seat }) => !winners.includes(seat));
  const rivals = beaten.filter(({ resigned }) => !resigned).map(({ seat }) => scores[seat] ?? 0);
  const lead = rivals.length ? worth - Math.max(...rivals) : 0;
  return [
    level.length ? say.shared(winners.map(who), worth) : say.richest(who(first), worth, lead),
    ...(beaten.some(({ seat }) => (scores[seat] ?? 0) >= worth) ? [say.resigned] : []),
    ...(view.loot.length ? [say.unclaimed(total(view.loot))] : []),
  ];
}
