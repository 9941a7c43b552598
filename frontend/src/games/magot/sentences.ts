/** A game in sentences: for the line under the cards, the recap, screen readers and the end screen. */
import { list } from '../../i18n/format';
import { groupParts, personParts } from '../../i18n/parts';
import type { Entry } from '../entry';
import type { Result, Setting } from '../game';
import { t } from './messages.yaml';
import { type Card, CARDS, countOf, type Event, type EventOf, type Move, total, type View } from './pieces';

/** A seat's name, or null for the reader. */
export function whoIs({ players, you }: Setting): (seat: number) => string | null {
  return (seat) => (seat === you ? null : (players[seat]?.name ?? ''));
}

/** Who paid how much, as a list. Each payment is a seat and an amount. */
export function payments(paid: [number, number][], setting: Setting): string {
  const who = whoIs(setting);
  return list(paid.map(([seat, amount]) => t.payment({ ...personParts(who(seat)), amount })));
}

export function endsTheGame(event: Event, events: Event[]): boolean {
  return events[events.indexOf(event) + 1]?.type === 'over';
}

/** `events` are those of the same move, which may have ended the game. */
export function sentence(event: Event, setting: Setting, events: Event[]): string {
  const who = whoIs(setting);
  switch (event.type) {
    case 'roll_off': {
      const best = Math.max(...event.throws.map(({ dice }) => total(dice)));
      const [first = 0, ...level] = event.highest;
      return level.length
        ? t.throwAgain({ ...groupParts(event.highest.map(who)), sum: best })
        : t.rollsFirst({ ...personParts(who(first)), sum: best });
    }
    case 'roll': {
      const rolls = t.rolls({
        round: event.round,
        ...personParts(who(event.seat)),
        first: event.dice[0],
        second: event.dice[1],
        count: event.due,
        stake: event.due === 0 ? 'none' : event.due < total(event.dice) ? 'last' : 'usual',
      });
      // In the first round every purse is empty, so a double asks for nothing.
      return event.dice[0] === event.dice[1] && event.round > 1
        ? `${rolls} ${t.double({ count: event.dice[0] })}`
        : rolls;
    }
    case 'ante':
      return t.antes({ ...personParts(who(event.seat)), coins: event.tokens.join(' + ') });
    case 'deal':
      return event.each === null ? t.laidOut : t.dealt({ each: event.each });
    case 'sides': {
      const side = event.sides[event.contenders[0] ?? 0] ?? 'black';
      if (event.contenders.length < event.sides.length)
        return t.sidesMost({ side, ...groupParts(event.contenders.map(who)) });
      return new Set(event.sides).size === 1 ? t.sidesAll({ side }) : t.sidesLevel;
    }
    case 'pick':
      return t.picks({ ...personParts(who(event.seat)), number: event.slot + 1 });
    case 'reveal':
      return why(
        event.cards.map(({ card }) => card),
        event.leading[0] ?? 'needle',
        event.why,
      );
    case 'tie': {
      const leaders = event.leaders.map(who);
      if (!event.payments.length) return t.tieNonePay(groupParts(leaders));
      const paid = payments(
        event.payments.map(({ seat, token }) => [seat, token]),
        setting,
      );
      return event.payments.length === leaders.length
        ? t.tieAllPay({ payments: paid })
        : `${t.tie(groupParts(leaders))} ${t.tieSomePay({ payments: paid })}`;
    }
    case 'win':
      return t.wins({ ...personParts(who(event.seat)), worth: total(event.loot) });
    case 'carry':
      return endsTheGame(event, events) ? t.unsettled : t.carried({ worth: total(event.loot) });
    case 'over':
      return t.over({ unclaimed: total(event.unclaimed) });
  }
}

/** Why an exchange went as it did, `top` being an object that leads. */
export function why(played: Card[], top: Card, reason: EventOf<'reveal'>['why']): string {
  const leading = { card: top, count: countOf(played, top) };
  const [beaten = top, alsoBeaten] = CARDS.filter((card) => card !== top && played.includes(card));
  switch (reason) {
    case 'same':
      return t.same(leading);
    case 'circle':
      return t.circle;
    case 'beats':
      return played.length === 4 ? `${t.twoAgainstTwo} ${t.beats[top]}` : t.beats[top];
    case 'numbers':
      return t.numbers({ ...leading, beaten: alsoBeaten ? 'both' : beaten });
  }
}

/** The sentence for an event that is not part of the verdict. */
export function aside(event: Event, setting: Setting): string {
  if (event.type === 'reveal') return event.asked ? '' : t.lastCards;
  return ['roll_off', 'roll', 'deal'].includes(event.type) ? sentence(event, setting, []) : '';
}

export function tell(entry: Entry<Move, Event>, setting: Setting): string[] {
  const who = whoIs(setting);
  if (entry.kind === 'move' && entry.seat !== null && !entry.events.length)
    return [t.chose(personParts(who(entry.seat)))];
  return entry.events.flatMap((event) => {
    if (event.type !== 'reveal') return [sentence(event, setting, entry.events)];
    const shows = event.cards.map(({ seat, card }) => t.shows({ ...personParts(who(seat)), card })).join(' ');
    return [...(event.asked ? [] : [t.lastCards]), `${shows} ${sentence(event, setting, entry.events)}`];
  });
}

export function nameMove(move: Move): string {
  if (move.type === 'play') return t.move.play({ card: move.card });
  if (move.type === 'side') return t.move.side({ side: move.side });
  return move.type === 'pick'
    ? t.move.pick({ number: move.slot + 1 })
    : t.move.ante({ coins: move.tokens.join(' + ') });
}

export function explainEnding(view: View, { scores, winners }: Result, setting: Setting): string[] {
  const who = whoIs(setting);
  const [first = 0, ...level] = winners;
  const worth = scores[first] ?? 0;
  const beaten = setting.players.filter(({ seat }) => !winners.includes(seat));
  const rivals = beaten.filter(({ resigned }) => !resigned).map(({ seat }) => scores[seat] ?? 0);
  const lead = rivals.length ? worth - Math.max(...rivals) : 0;
  return [
    level.length
      ? t.shared({ ...groupParts(winners.map(who)), worth })
      : t.richest({ ...personParts(who(first)), worth, lead: Math.max(0, lead) }),
    ...(beaten.some(({ seat }) => (scores[seat] ?? 0) >= worth) ? [t.resigned] : []),
    ...(view.loot.length ? [t.unclaimed({ worth: total(view.loot) })] : []),
  ];
}
