"""A move beside the one that it is best compared with: the figures of both, and the reason.

Turning points and puzzles both get them here. All is judged from what the mover could see.
"""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct

from games import bots
from games.bots import Fact, Prospect, Situation
from games.rules.game import Move
from games.rules.text import _
from games.tables.any_game import AnyMove

# Estimates this close are shown as the same figure.
SAME = 0.0005
# The reasons of any game, where it has none of its own.
GENERAL = {
    "forced": _("It was the only move."),
    "alike": _("Every choice had the same chance."),
    "close": _("The two moves were about as good."),
    "estimate": _("No simple count tells why. The bot prefers the position that it leaves."),
}


class Figures(Struct):
    """`odds` are exact counts. `chance`, to win the game, is an estimate unless it is `exact`."""

    move: AnyMove
    chance: float
    exact: bool
    odds: Fact | None


class Lesson(Struct):
    """The move of entry `seq`. `other` is the runner-up to a `best` move, and otherwise a better one.

    A `fine` move is not the bot's first choice, but no mistake. `reason` speaks for the better of the two.
    `is_clear` if the worse one is a mistake. With nothing to compare, `other` is null.
    """

    seq: int
    seat: int
    grade: Literal["best", "fine", "mistake"]
    played: Figures
    other: Figures | None
    context: Fact | None
    reason: Fact
    is_clear: bool = False


class Choice:
    """The moves that a seat had at one decision."""

    def __init__(self, game_id: str, seq: int, situation: Situation[Any], resigned: set[int]) -> None:
        self.game_id, self.seq, self.situation, self.seat = game_id, seq, situation, situation.seat
        self.prospects = {
            one.move: Prospect(
                one.move, without(resigned, one.chances), one.share, one.odds, one.exact and not resigned
            )
            for one in bots.prospects(game_id, situation)
        }
        self.mistakes = bots.mistakes(game_id, situation, list(self.prospects.values()))

    def cost(self, move: Move) -> float:
        return self.mistakes[move].cost if move in self.mistakes else 0

    def lesson(self, move: Move, rather: Move | None = None) -> Lesson:
        """A mistake is compared with `rather`, if that is one of the moves that are clearly better."""
        ranked = bots.best_first(self.prospects.values(), self.seat)
        others = [one.move for one in ranked if one.move != move]
        if not others:
            return Lesson(self.seq, self.seat, "best", self._figures(move), None, None, Fact("forced"))
        grade: Literal["best", "fine", "mistake"]
        if mistake := self.mistakes.get(move):
            grade, other = "mistake", rather if rather and rather in mistake.better else mistake.better[0]
        else:
            is_best = self.prospects[move].share and self._chance(others[0]) - self._chance(move) <= SAME
            grade, other = "best" if is_best else "fine", others[0]
        better, worse = (move, other) if grade == "best" else (other, move)
        told = bots.explain(self.game_id, self.situation, self.prospects[better], self.prospects[worse])
        if not told.better and all(abs(self._chance(one) - self._chance(move)) <= SAME for one in others):
            return Lesson(self.seq, self.seat, grade, self._figures(move), None, told.context, Fact("alike"))
        is_clear = worse in self.mistakes
        reason = told.reason or Fact("estimate" if is_clear else "close")
        odds = {better: told.better, worse: told.worse}
        played, compared = (self._figures(one, odds[one]) for one in (move, other))
        return Lesson(self.seq, self.seat, grade, played, compared, told.context, reason, is_clear)

    def _chance(self, move: Move) -> float:
        return self.prospects[move].chances[self.seat]

    def _figures(self, move: Move, odds: Fact | None = None) -> Figures:
        chance, exact = self._chance(move), self.prospects[move].exact
        return Figures(move, round(chance, 3) if exact else bots.uncertain(chance), exact, odds)


def without(resigned: set[int], chances: Sequence[float]) -> list[float]:
    """The chances of resigned seats go to the others, even to those who had none."""
    weights = [0 if seat in resigned else max(chance, 1e-9) for seat, chance in enumerate(chances)]
    total = sum(weights) or 1
    return [weight / total for weight in weights]
