"""A position as a player who counts cards knows it, and what each card could make of it.

Colours are indices here. The rules' own states won't do: they hold the deck, which a bot may not see.
"""

from itertools import product
from typing import NamedTuple

from games.rules.mantis.state import MISSION_CARDS

COLOURS = range(7)
NO_CAP = 15

Counts = tuple[int, ...]
Chances = list[float]


class Setting(NamedTuple):
    target: int
    cap: int
    penalty: bool
    again: bool
    # Per seat, the colours that its mission may be; empty without secret cards.
    missions: tuple[tuple[int, ...], ...]
    # Per seat; empty if nobody has one.
    head_starts: tuple[int, ...] = ()


class Position(NamedTuple):
    setting: Setting
    rows: tuple[Counts, ...]
    piles: tuple[Counts, ...]
    # Cards of each colour that nobody has seen: the deck and the secret cards.
    unseen: Counts
    deck_count: int
    turn: int
    # Each seat's share of the win, once the game is over.
    shares: Chances | None = None

    def points(self, seat: int) -> int:
        head_starts = self.setting.head_starts
        return sum(self.piles[seat]) + (head_starts[seat] if head_starts else 0)


def after_card(position: Position, receiver: int, face: int) -> Position:
    """The turn in which the card is declared for `receiver`'s row (one's own, to score) and shows `face`."""
    setting, rows, piles, unseen, deck_count, seat, _ = position
    following = (seat + 1) % len(rows)
    held = rows[receiver][face]
    if piles[seat][face] >= setting.cap:
        pass
    elif not held:
        rows = _added(rows, receiver, face, 1)
        if setting.penalty and receiver != seat and any(rows[seat]):
            rows = _given(rows, seat, receiver, _smallest_stack(rows[seat]))
    elif receiver == seat:
        rows = _added(rows, seat, face, -held)
        piles = _added(piles, seat, face, min(held + 1, setting.cap - piles[seat][face]))
    else:
        rows = _added(_added(rows, receiver, face, -held), seat, face, held + 1)
        following = seat if setting.again else following
    unseen = (*unseen[:face], unseen[face] - 1, *unseen[face + 1 :])
    return _settled(Position(setting, rows, piles, unseen, deck_count - 1, following), seat)


def after_gift(position: Position, receiver: int, colour: int) -> Position:
    seat = position.turn
    rows = _given(position.rows, seat, receiver, colour)
    return _settled(position._replace(rows=rows, turn=(seat + 1) % len(rows)), seat)


def _added(counts: tuple[Counts, ...], seat: int, colour: int, cards: int) -> tuple[Counts, ...]:
    mine = counts[seat]
    return (*counts[:seat], (*mine[:colour], mine[colour] + cards, *mine[colour + 1 :]), *counts[seat + 1 :])


def _given(rows: tuple[Counts, ...], seat: int, receiver: int, colour: int) -> tuple[Counts, ...]:
    return _added(_added(rows, seat, colour, -1), receiver, colour, 1)


def _smallest_stack(row: Counts) -> int:
    return row.index(min(filter(None, row)))


def _settled(position: Position, seat: int) -> Position:
    """Ends the game if `seat`'s turn has. Only its own pile can have grown, and it knows its own mission."""
    pile, missions = position.piles[seat], position.setting.missions
    if position.points(seat) >= position.setting.target and (
        not missions or all(pile[colour] >= MISSION_CARDS for colour in missions[seat])
    ):
        return position._replace(shares=[float(other == seat) for other in range(len(position.rows))])
    return position if position.deck_count else position._replace(shares=_shares_at_empty_deck(position))


def _shares_at_empty_deck(position: Position) -> Chances:
    piles, missions = position.piles, position.setting.missions
    possible = [
        [pile[colour] >= MISSION_CARDS for colour in missions[seat]] if missions else [True]
        for seat, pile in enumerate(piles)
    ]
    cases = list(product(*possible))
    shares = [0.0] * len(piles)
    points = [position.points(seat) for seat in range(len(piles))]
    for met in cases:
        keys = list(zip(met, points, map(sum, position.rows), strict=True))
        best = max(keys)
        for seat, key in enumerate(keys):
            shares[seat] += (key == best) / keys.count(best) / len(cases)
    return shares
