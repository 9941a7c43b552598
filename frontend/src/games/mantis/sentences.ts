/** Events, moves and endings as sentences. */
import type { Entry } from '../entry';
import type { Result, Setting } from '../game';
import { MISSION_CARDS, missionProgress, size, type Event, type Move, type View } from './cards';
import { told } from './words/told';

function nameOf(seat: number, { players }: Setting): string {
  return players[seat]?.name ?? '';
}

/** A seat's name, or null for the reader. */
function who(seat: number, setting: Setting): string | null {
  return seat === setting.you ? null : nameOf(seat, setting);
}

export function tell(entry: Entry<Move, Event>, setting: Setting): string[] {
  return entry.events.flatMap((event) => sentences(event, setting));
}

function sentences(event: Event, setting: Setting): string[] {
  const actor = who(event.seat, setting);
  switch (event.type) {
    case 'dealt':
      return event.seat === 0 ? [told.dealt] : [];
    case 'secret_dealt':
      return event.seat === 0 ? [told.secretsDealt] : [];
    case 'goes_first':
      return [told.goesFirst(actor)];
    case 'turned':
      // The outcome that follows names the card.
      return [];
    case 'scored':
      return [
        told.scored(actor, event.count, event.colour),
        ...(event.discarded ? [told.overflowed(event.discarded)] : []),
      ];
    case 'stole':
      return [told.stole(actor, who(event.target, setting), event.count, event.colour)];
    case 'missed':
      return event.target === event.seat
        ? [told.missedScore(actor, event.colour)]
        : [told.missedSteal(actor, who(event.target, setting), event.colour)];
    case 'discarded':
      return [told.discarded(actor, event.colour)];
    case 'owes':
      return [told.owes(actor, who(event.target, setting))];
    case 'gave':
      return [told.gave(actor, who(event.target, setting), event.colour)];
    case 'plays_again':
      return [told.playsAgain(actor)];
  }
}

export function nameMove(move: Move, setting: Setting): string {
  if (move.type === 'score') return told.score;
  return move.type === 'steal' ? told.steal(nameOf(move.target, setting)) : told.give(move.colour);
}

export function explainEnding(view: View, result: Result, setting: Setting): string[] {
  const [winner] = result.winners;
  if (winner === undefined) return [];
  const pile = (seat: number) => size(view.piles[seat]);
  const met = (seat: number) => (missionProgress(view, seat) ?? MISSION_CARDS) >= MISSION_CARDS;
  const finisher = setting.players.find(({ seat }) => pile(seat) >= view.target && met(seat))?.seat;
  const secret = view.secrets?.[winner];
  const mission = secret && met(winner) ? [told.missionMet(missionProgress(view, winner) ?? 0, secret)] : [];
  const name = who(winner, setting);
  if (finisher === winner)
    return secret
      ? [told.reachedBoth(name, view.target), ...mission]
      : [told.reached(name, pile(winner), view.target)];

  const beaten = setting.players.filter(({ seat }) => !result.winners.includes(seat));
  const rivals = beaten.filter(({ resigned }) => !resigned).map(({ seat }) => seat);
  const ahead = beaten.filter(
    ({ seat, resigned }) => resigned && (met(seat) === met(winner) ? pile(seat) >= pile(winner) : met(seat)),
  );
  const cause = [
    ...(finisher === undefined && !view.deck_count ? [told.deckEmpty] : []),
    ...ahead.map(({ seat }) => told.resignedAhead(who(seat, setting))),
  ];
  if (result.winners.length > 1)
    return [...cause, told.shared(result.winners.map((seat) => who(seat, setting)))];
  const contested = rivals.filter((seat) => pile(seat) >= pile(winner));
  if (contested.some((seat) => met(seat) === met(winner)))
    return [...cause, told.byRow(name, pile(winner), size(view.rows[winner]))];
  if (contested.length) return [...cause, told.byMission(name, pile(winner)), ...mission];
  return [...cause, (ahead.length ? told.bestOfTheRest : told.byPile)(name, pile(winner)), ...mission];
}
