/** Events, moves and endings as sentences. */
import { groupParts, peopleParts, personParts } from '../../i18n/parts';
import type { Entry } from '../entry';
import type { Result, Setting } from '../game';
import { MISSION_CARDS, missionProgress, points, size, type Event, type Move, type View } from './cards';
import { t } from './messages.yaml';

export function nameOf(seat: number, { players }: Setting): string {
  return players[seat]?.name ?? '';
}

/** A seat's name, or null for the reader. */
export function who(seat: number, setting: Setting): string | null {
  return seat === setting.you ? null : nameOf(seat, setting);
}

/** For a sentence about two seats, of which one may be the reader's. */
export function pairParts({ seat, target }: { seat: number; target: number }, setting: Setting) {
  const reader = seat === setting.you ? 'actor' : target === setting.you ? 'target' : 'neither';
  return { reader, actor: nameOf(seat, setting), target: nameOf(target, setting) };
}

export function tell(entry: Entry<Move, Event>, setting: Setting): string[] {
  return entry.events.flatMap((event) => sentences(event, setting));
}

function sentences(event: Event, setting: Setting): string[] {
  const actor = personParts(who(event.seat, setting));
  switch (event.type) {
    case 'dealt':
      return event.seat === 0 ? [t.dealt] : [];
    case 'secret_dealt':
      return event.seat === 0 ? [t.secretsDealt] : [];
    case 'goes_first':
      return [t.goesFirst(actor)];
    case 'turned':
      // The outcome that follows names the card.
      return [];
    case 'scored':
      return [
        t.scored({ ...actor, count: event.count, colour: event.colour }),
        ...(event.discarded ? [t.overflowed({ count: event.discarded })] : []),
      ];
    case 'stole':
      return [t.stole({ ...pairParts(event, setting), count: event.count, colour: event.colour })];
    case 'missed':
      return event.target === event.seat
        ? [t.missedScore({ ...actor, colour: event.colour })]
        : [t.missedSteal({ ...pairParts(event, setting), colour: event.colour })];
    case 'discarded':
      return [t.discarded({ ...actor, colour: event.colour })];
    case 'owes':
      return [t.owes(pairParts(event, setting))];
    case 'gave':
      return [t.gave({ ...pairParts(event, setting), colour: event.colour })];
    case 'plays_again':
      return [t.playsAgain(actor)];
  }
}

export function nameMove(move: Move, setting: Setting): string {
  if (move.type === 'score') return t.score;
  if (move.type === 'give') return t.give({ colour: move.colour });
  return move.target === setting.you ? t.stealFromYou : t.steal({ name: nameOf(move.target, setting) });
}

/** Why those who reached the goal did not win by it. */
function lackedMission(view: View, setting: Setting): string[] {
  const short = setting.players
    .filter(({ seat }) => points(view, seat) >= view.target && !metMission(view, seat))
    .map(({ seat }) => who(seat, setting));
  const others = short.filter((name) => name !== null);
  if (short.includes(null)) return [t.youLackedMission];
  return others.length ? [t.lackedMission(peopleParts(others))] : [];
}

/** True where there are no missions. */
function metMission(view: View, seat: number): boolean {
  return (missionProgress(view, seat) ?? MISSION_CARDS) >= MISSION_CARDS;
}

export function explainEnding(view: View, result: Result, setting: Setting): string[] {
  const [winner] = result.winners;
  if (winner === undefined) return [];
  const pile = (seat: number) => points(view, seat);
  const say = view.head_starts ? t.inPoints : t;
  const met = (seat: number) => metMission(view, seat);
  const finisher = setting.players.find(({ seat }) => pile(seat) >= view.target && met(seat))?.seat;
  const secret = view.secrets?.[winner];
  const mission =
    secret && met(winner)
      ? [t.missionMet({ count: missionProgress(view, winner) ?? 0, colour: secret })]
      : [];
  const won = { ...personParts(who(winner, setting)), count: pile(winner), target: view.target };
  if (finisher === winner)
    return secret
      ? [say.reachedBoth(won), ...lackedMission(view, setting)]
      : [say.reached({ ...won, beyond: won.count > won.target })];

  const beaten = setting.players.filter(({ seat }) => !result.winners.includes(seat));
  const rivals = beaten.filter(({ resigned }) => !resigned).map(({ seat }) => seat);
  const ahead = beaten.filter(
    ({ seat, resigned }) => resigned && (met(seat) === met(winner) ? pile(seat) >= pile(winner) : met(seat)),
  );
  const cause = [
    ...(finisher === undefined && !view.deck_count ? [t.deckEmpty] : []),
    ...(secret && !setting.players.some(({ seat }) => met(seat)) ? [t.noMission] : []),
    ...ahead.map(({ seat }) => t.resignedAhead(personParts(who(seat, setting)))),
  ];
  const winners = result.winners.map((seat) => who(seat, setting));
  if (winners.length > 1) return [...cause, say.shared(groupParts(winners))];
  const contested = rivals.filter((seat) => pile(seat) >= pile(winner));
  if (contested.some((seat) => met(seat) === met(winner)))
    return [...cause, say.byRow({ ...won, pile: pile(winner), row: size(view.rows[winner]) })];
  if (contested.length) return [...cause, say.byMission(won)];
  return [...cause, (ahead.length ? say.bestOfTheRest : say.byPile)(won), ...mission];
}
