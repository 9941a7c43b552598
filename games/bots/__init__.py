"""Bots decide from what their seat may see.

`games.bots.<game id>` has a function for each level, and `prospects` and `chances` for hints and reviews.
It may also have `SLOW_LEVELS`, `mistakes`, and `explain` with `phrase`.
"""

from collections.abc import Iterable, Sequence
from importlib import import_module
from random import Random
from types import ModuleType
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from games.rules.game import Event, Game, Move
from games.rules.options import Values
from games.rules.text import Text

Level = Literal["easy", "medium", "hard"]
STAND_IN: Level = "medium"
# In chances to win. Moves closer than this are as good as each other.
NEGLIGIBLE = 0.02

View = TypeVar("View")


class Situation(Struct, Generic[View], frozen=True):
    """All that a bot is given."""

    seat: int
    options: Values
    view: View
    legal_moves: Sequence[Move]
    events: Sequence[Event]


class Prospect(Struct, frozen=True):
    """What the hard bot thinks of a legal move."""

    move: Move
    # Each seat's chance to win the game if this move is made.
    chances: list[float]
    # How often the hard bot makes it. Over the legal moves, these add up to 1.
    share: float
    # What the move may bring at once, in a sentence.
    odds: Text
    # Whether `chances` are the move's real odds, since it ends the game. Otherwise they are estimates.
    exact: bool = False


class Mistake(Struct, frozen=True):
    """The chance to win that a move gives up, and the moves that are clearly better, the best first."""

    cost: float
    better: list[Move]


class Fact(Struct):
    """Something true of a position, in no language. A value named `rival` is a seat.

    `text` says it in the reader's language, and is never stored.
    """

    kind: str
    values: dict[str, int | str | list[str]] = {}
    text: str | None = None


class Explanation(Struct, frozen=True):
    """What two moves had in common, the exact odds of each, and why the first is not the worse."""

    context: Fact | None = None
    better: Fact | None = None
    worse: Fact | None = None
    # None where no simple reason holds.
    reason: Fact | None = None


def situation_of(
    game: Game[Any], state: Any, seat: int, options: Values, events: Sequence[Event]
) -> Situation[Any]:
    return Situation(seat, options, game.view(state, seat), game.legal_moves(state, seat), events)


def choose(game_id: str, level: Level, situation: Situation[Any], rng: Random) -> Move:
    move: Move = getattr(_bots_of(game_id), level)(situation, rng)
    return move


def is_slow(game_id: str, level: Level) -> bool:
    """Whether a choice can take a millisecond or more. The stand-in's must not."""
    return level in getattr(_bots_of(game_id), "SLOW_LEVELS", ("hard",))


def prospects(game_id: str, situation: Situation[Any]) -> list[Prospect]:
    """One for each legal move, in their order."""
    found: list[Prospect] = _bots_of(game_id).prospects(situation)
    return found


def chances(game_id: str, state: Any) -> list[float]:
    """Each seat's chance to win a running game, for a judge who sees every hand but not what is to come."""
    found: list[float] = _bots_of(game_id).chances(state)
    return found


def mistakes(game_id: str, situation: Situation[Any], among: Sequence[Prospect]) -> dict[Move, Mistake]:
    """The legal moves that are mistakes. Unless the game says otherwise, those clearly below the best."""
    found: dict[Move, Mistake] = getattr(_bots_of(game_id), "mistakes", below_the_best)(situation, among)
    return found


def best_first(among: Iterable[Prospect], seat: int) -> list[Prospect]:
    """Of those that are level but for rounding, the ones that the bot plays come first."""
    return sorted(among, key=lambda one: (-round(one.chances[seat], 6), -one.share))


def below_the_best(situation: Situation[Any], among: Sequence[Prospect]) -> dict[Move, Mistake]:
    mine = {one.move: one.chances[situation.seat] for one in among}
    ranked = [one.move for one in best_first(among, situation.seat)]
    return {
        move: Mistake(mine[ranked[0]] - chance, better)
        for move, chance in mine.items()
        if (better := [other for other in ranked if mine[other] - chance >= NEGLIGIBLE])
    }


def is_obvious(game_id: str, situation: Situation[Any]) -> bool:
    """Whether the best move is known without looking at the position, so that it makes no puzzle."""
    judge = getattr(_bots_of(game_id), "is_obvious", None)
    return bool(judge and judge(situation))


def gives_reasons(game_id: str) -> bool:
    return hasattr(_bots_of(game_id), "explain")


def explain(game_id: str, situation: Situation[Any], better: Prospect, worse: Prospect) -> Explanation:
    if not gives_reasons(game_id):
        return Explanation()
    found: Explanation = _bots_of(game_id).explain(situation, better, worse)
    return found


def phrase(game_id: str, fact: Fact, names: Sequence[str]) -> Text:
    """For a fact that the game's `explain` gave."""
    found: Text = _bots_of(game_id).phrase(fact, names)
    return found


def uncertain(chance: float) -> float:
    """An estimate, to three places and never 0 or 1: it assumes good play, and leaves out long shots."""
    return min(max(round(chance, 3), 0.001), 0.999)


def draw(among: Sequence[Prospect], rng: Random) -> Move:
    return rng.choices(among, [prospect.share for prospect in among])[0].move


def _bots_of(game_id: str) -> ModuleType:
    return import_module(f"{__name__}.{game_id}")
