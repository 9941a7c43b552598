"""The hard bot: it counts the cards seen, and judges what each move gives on each face that is left."""

from collections.abc import Iterable, Sequence
from random import Random

from games.bots import Prospect, Situation, draw
from games.bots.mantis import odds
from games.bots.mantis.network import judge
from games.bots.mantis.position import (
    NO_CAP,
    Chances,
    Counts,
    Position,
    Setting,
    after_card,
    after_gift,
)
from games.rules.game import Event, Move
from games.rules.mantis.cards import CARDS, COLOURS, Back, Card, Colour, Heap, size
from games.rules.mantis.events import Dealt, Owes, Turned
from games.rules.mantis.moves import Give, Steal
from games.rules.mantis.state import MISSION_CARDS, State, View
from games.rules.text import Text

INDEX = {colour: index for index, colour in enumerate(COLOURS)}


def hard(situation: Situation[View], rng: Random) -> Move:
    return draw(prospects(situation), rng)


def prospects(situation: Situation[View]) -> list[Prospect]:
    view, seat = situation.view, situation.seat
    unseen = unseen_cards(situation)
    position = position_seen(situation, unseen)
    faces = faces_left(view.top_back or (), unseen)
    judged: list[tuple[Move, Chances, Text, bool]] = []
    for move in situation.legal_moves:
        if isinstance(move, Give):
            owed_to = next(event.target for event in reversed(situation.events) if isinstance(event, Owes))
            after = [after_gift(position, owed_to, INDEX[move.colour])]
            told = odds.of_gift(view.rows[seat][move.colour])
        else:
            target = move.target if isinstance(move, Steal) else seat
            after = [after_card(position, target, INDEX[face]) for face in faces]
            told = odds.of_card(situation, target, faces)
        ends = all(one.shares is not None for one in after) and not _last_cards_look_alike(view, seat)
        judged.append((move, _mean([judge(one) for one in after]), told, ends))
    best = max(outcome[seat] for _, outcome, *_ in judged)
    equals = sum(outcome[seat] == best for _, outcome, *_ in judged)
    return [
        Prospect(move, outcome, (outcome[seat] == best) / equals, told, exact=ends)
        for move, outcome, told, ends in judged
    ]


def chances(state: State) -> Chances:
    """Before the back of the top card is looked at."""
    missions = tuple((INDEX[CARDS[card].face],) for card in state.secrets)
    cap = state.colour_cap or NO_CAP
    setting = Setting(state.target, cap, state.steal_penalty, state.steal_again, missions, state.head_starts)
    unseen = _by_colour(CARDS[card] for card in state.deck + state.secrets)
    position = Position(
        setting, _counts(state.rows), _counts(state.piles), unseen, len(state.deck), state.turn
    )
    if state.owed_to is None:
        return judge(position)
    gifts = (judge(after_gift(position, state.owed_to, INDEX[colour])) for colour in state.rows[state.turn])
    return max(gifts, key=lambda outcome: outcome[state.turn])


def unseen_cards(situation: Situation[View]) -> set[Card]:
    view = situation.view
    unseen = set(CARDS)
    for event in situation.events:
        unseen.difference_update(_shown(event))
    if view.secrets and view.secret_backs and (mine := view.secrets[situation.seat]):
        unseen.discard(Card(mine, view.secret_backs[situation.seat]))
    return unseen


def _last_cards_look_alike(view: View, seat: int) -> bool:
    """Their faces then depend on each other, which the shares at an empty deck leave out."""
    backs = [view.top_back, *(back for other, back in enumerate(view.secret_backs or ()) if other != seat)]
    return view.deck_count <= 1 and len(set(backs)) < len(backs)


def _shown(event: Event) -> Sequence[Card]:
    return event.cards if isinstance(event, Dealt) else (event.card,) if isinstance(event, Turned) else ()


def faces_left(back: Back, unseen: set[Card]) -> list[Colour]:
    """Three cards share a back, one for each face, so those not yet seen are equally likely."""
    return [face for face in back if Card(face, back) in unseen]


def position_seen(situation: Situation[View], unseen: set[Card]) -> Position:
    view, options = situation.view, situation.options
    missions = []
    head_starts = view.head_starts_given
    for seat, (known, back) in enumerate(zip(view.secrets or (), view.secret_backs or (), strict=True)):
        pile, given = view.piles[seat], head_starts[seat] if head_starts else 0
        faces = [known] if known else faces_left(back, unseen)
        if size(pile) + given >= view.target:  # It would have won, had its mission been met.
            faces = [face for face in faces if pile.get(face, 0) < MISSION_CARDS]
        missions.append(tuple(INDEX[face] for face in faces))
    setting = Setting(
        target=view.target,
        cap=int(options["colour_cap"] or NO_CAP),
        penalty=bool(options["steal_penalty"]),
        again=bool(options["steal_again"]) and len(view.rows) == 2,
        missions=tuple(missions),
        head_starts=head_starts,
    )
    rows, piles = _counts(view.rows), _counts(view.piles)
    return Position(setting, rows, piles, _by_colour(unseen), view.deck_count, situation.seat)


def _counts(heaps: Iterable[Heap]) -> tuple[Counts, ...]:
    return tuple(tuple(heap.get(colour, 0) for colour in COLOURS) for heap in heaps)


def _by_colour(cards: Iterable[Card]) -> Counts:
    faces = [card.face for card in cards]
    return tuple(map(faces.count, COLOURS))


def _mean(outcomes: list[Chances]) -> Chances:
    return [sum(column) / len(outcomes) for column in zip(*outcomes, strict=True)]
