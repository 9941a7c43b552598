"""Why one move is better than another. Each reason is a count that the mover could have made."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from games.bots import NEGLIGIBLE, Explanation, Fact, Prospect, Situation
from games.bots.mantis.hard_bot import INDEX, faces_left, position_seen, unseen_cards
from games.bots.mantis.medium_bot import gain
from games.bots.mantis.position import Position, after_card
from games.rules.game import Move
from games.rules.mantis.cards import Colour
from games.rules.mantis.events import Owes
from games.rules.mantis.moves import Give, Steal
from games.rules.mantis.state import MISSION_CARDS, View

# So many cards of one colour are worth keeping from thieves.
BIG_STACK = 3


class Try(NamedTuple):
    """A move that turns the top card over on the row of `target`, and what each face makes of it."""

    target: int
    chances: list[float]
    # The cards scored or stolen, for the faces that bring any.
    gains: dict[Colour, int]
    # The faces that match nothing, and so join that row.
    misses: list[Colour]
    # The faces that win the game at once.
    wins: int

    @property
    def most(self) -> int:
        return max(self.gains.values(), default=0)


def explain(situation: Situation[View], better: Prospect, worse: Prospect) -> Explanation:
    is_clear = better.chances[situation.seat] - worse.chances[situation.seat] >= NEGLIGIBLE
    if isinstance(better.move, Give) and isinstance(worse.move, Give):
        return _explain_gift(situation, better.move.colour, worse.move.colour, is_clear)
    turn = Turn(situation)
    first, second = turn.attempt(better), turn.attempt(worse)
    reasons = (reason for find in turn.reasons() if (reason := find(first, second)))
    context = Fact("faces_left", {"colours": list(turn.faces)})
    return Explanation(
        context, turn.odds(first), turn.odds(second), next(reasons, None) if is_clear else None
    )


class Turn:
    def __init__(self, situation: Situation[View]) -> None:
        unseen = unseen_cards(situation)
        self.situation, self.view, self.seat = situation, situation.view, situation.seat
        self.position: Position = position_seen(situation, unseen)
        self.faces = faces_left(self.view.top_back or (), unseen)

    def attempt(self, prospect: Prospect) -> Try:
        target = _target(prospect.move, self.seat)
        gains = {face: cards for face in self.faces if (cards := gain(self.situation, target, face)) > 0}
        misses = [face for face in self.faces if face not in self.view.rows[target] and self._room(face)]
        shares = [after_card(self.position, target, INDEX[face]).shares for face in self.faces]
        wins = sum(1 for one in shares if one and one[self.seat] == 1)
        return Try(target, prospect.chances, gains, misses, wins)

    def odds(self, one: Try) -> Fact:
        least = min(one.gains.values(), default=0)
        values = {"hits": len(one.gains), "faces": len(self.faces), "least": least, "most": one.most}
        return Fact("scores" if one.target == self.seat else "steals", {**values})

    def reasons(self) -> list[Callable[[Try, Try], Fact | None]]:
        """The most telling first."""
        return [
            self._wins_now,
            self._stops_a_rival,
            self._cap,
            self._ruled_out,
            self._more_faces,
            self._mission,
            self._more_cards,
            self._protects,
            self._banks,
            self._penalty,
            self._feeds_the_leader,
            self._keeps_the_card,
        ]

    def _wins_now(self, better: Try, worse: Try) -> Fact | None:
        if better.wins <= worse.wins:
            return None
        return Fact("wins_now", {"hits": better.wins, "faces": len(self.faces)})

    def _stops_a_rival(self, better: Try, worse: Try) -> Fact | None:
        rival = better.target
        if rival == self.seat or better.chances[rival] >= worse.chances[rival]:
            return None
        need = self.view.target - self.position.points(rival)
        row = self.view.rows[rival]
        stacks = [face for face in better.gains if 0 < need <= min(row[face] + 1, self._room(face, rival))]
        return Fact("stops_rival", {"rival": rival, "colours": [*stacks]}) if stacks else None

    def _cap(self, better: Try, worse: Try) -> Fact | None:
        lost = self._lost_to_the_cap(worse)
        if sum(lost.values()) <= sum(self._lost_to_the_cap(better).values()):
            return None
        # A full colour is discarded after any move, so it can't speak for one that brings nothing either.
        if not better.gains or sum(better.gains.values()) < sum(worse.gains.values()):
            return None
        return Fact("cap", {"colours": [*lost], "cap": self.position.setting.cap})

    def _ruled_out(self, better: Try, worse: Try) -> Fact | None:
        """By the back alone, the worse move looked at least as likely."""
        gone = [face for face in self.view.top_back or () if face not in self.faces]
        ours, theirs = (
            [face for face in gone if gain(self.situation, one.target, face) > 0] for one in (better, worse)
        )
        if not 0 < len(better.gains) - len(worse.gains) <= len(theirs) - len(ours):
            return None
        return Fact("ruled_out", {"colours": [*theirs]})

    def _more_faces(self, better: Try, worse: Try) -> Fact | None:
        if len(better.gains) <= len(worse.gains):
            return None
        return Fact(
            "more_faces", {"hits": len(better.gains), "faces": len(self.faces), "other": len(worse.gains)}
        )

    def _mission(self, better: Try, worse: Try) -> Fact | None:
        colour = _unmet_mission(self.situation)
        if colour is None or colour not in better.gains or colour in worse.gains:
            return None
        return Fact("mission", {"colours": [colour]})

    def _more_cards(self, better: Try, worse: Try) -> Fact | None:
        if better.most <= worse.most or sum(better.gains.values()) <= sum(worse.gains.values()):
            return None
        kind = "more_cards" if len(better.gains) == len(worse.gains) else "bigger_prize"
        return Fact(kind, {"most": better.most, "other": worse.most})

    def _protects(self, better: Try, worse: Try) -> Fact | None:
        if better.target != self.seat or not better.gains:
            return None
        row = self.view.rows[self.seat]
        colour = max(better.gains, key=row.__getitem__)
        is_big = BIG_STACK <= row[colour] <= better.gains[colour]
        return Fact("protects", {"count": row[colour], "colours": [colour]}) if is_big else None

    def _banks(self, better: Try, worse: Try) -> Fact | None:
        return Fact("banks") if better.target == self.seat and better.gains and worse.gains else None

    def _penalty(self, better: Try, worse: Try) -> Fact | None:
        ours, theirs = (
            sum(gain(self.situation, one.target, face) < 0 for face in self.faces) for one in (better, worse)
        )
        return Fact("penalty", {"hits": theirs, "faces": len(self.faces)}) if theirs > ours else None

    def _feeds_the_leader(self, better: Try, worse: Try) -> Fact | None:
        rival = worse.target
        if rival == self.seat or not worse.misses or worse.chances[rival] <= better.chances[rival]:
            return None
        others = (seat for seat in range(len(self.view.rows)) if seat != rival)
        if self.position.points(rival) <= max(map(self.position.points, others)):
            return None
        return Fact("feeds_leader", {"rival": rival, "hits": len(worse.misses), "faces": len(self.faces)})

    def _keeps_the_card(self, better: Try, worse: Try) -> Fact | None:
        if better.target != self.seat or not better.misses or not worse.misses:
            return None
        return Fact("keeps_card", {"rival": worse.target})

    def _room(self, face: Colour, seat: int | None = None) -> int:
        pile = self.view.piles[self.seat if seat is None else seat]
        return self.position.setting.cap - pile.get(face, 0)

    def _lost_to_the_cap(self, one: Try) -> dict[Colour, int]:
        row = self.view.rows[one.target]
        lost = {face: row[face] + 1 - one.gains.get(face, 0) for face in self.faces if face in row}
        return {face: cards for face, cards in lost.items() if cards}


def _target(move: Move, seat: int) -> int:
    return move.target if isinstance(move, Steal) else seat


def _unmet_mission(situation: Situation[View]) -> Colour | None:
    view, seat = situation.view, situation.seat
    colour = view.secrets[seat] if view.secrets else None
    return colour if colour and view.piles[seat].get(colour, 0) < MISSION_CARDS else None


def _explain_gift(situation: Situation[View], better: Colour, worse: Colour, is_clear: bool) -> Explanation:
    rival = next(event.target for event in reversed(situation.events) if isinstance(event, Owes))
    mine, theirs = situation.view.rows[situation.seat], situation.view.rows[rival]

    def odds(colour: Colour) -> Fact:
        return Fact("gives", {"rival": rival, "kept": mine[colour] - 1, "theirs": theirs.get(colour, 0) + 1})

    def reasons() -> Iterator[Fact]:
        if worse == _unmet_mission(situation):
            yield Fact("gives_mission", {"colours": [worse]})
        if theirs.get(worse, 0) > theirs.get(better, 0):
            yield Fact("grows_stack", {"rival": rival, "count": theirs[worse] + 1, "colours": [worse]})
        if mine[worse] == 1 < mine[better]:
            yield Fact("loses_colour", {"colours": [worse]})
        if mine[worse] > mine[better]:
            yield Fact("breaks_stack", {"count": mine[worse], "colours": [worse]})

    return Explanation(None, odds(better), odds(worse), next(reasons(), None) if is_clear else None)
