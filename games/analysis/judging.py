"""The long part of a review, and of a puzzle's answer. It runs in a thinking process: no Django here."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import msgspec

from games import bots
from games.analysis.lessons import GENERAL, Choice, Lesson
from games.analysis.luck import Analyser, Answer, Step
from games.rules.game import Event, Game, Move
from games.rules.options import Values
from games.tables.replaying import replay

# In chances to win. A smaller mistake is too near the error of the bot's estimates to be a puzzle.
CLEAR = 0.04
PUZZLES_A_GAME = 3


class FinishedGame(NamedTuple):
    """`hinted` has the decision and the seat of each move that may have followed a hint."""

    game: Game[Any]
    options: Values
    seats: int
    head_starts: Sequence[int]
    opening: tuple[Any, list[Event]]
    log: Sequence[Step]
    hinted: set[tuple[int, int]]


class OwnChoices(NamedTuple):
    """Those of a person where a mistake was possible. `puzzles` are the `seq` of their clearest mistakes."""

    choices: int
    good: int
    puzzles: list[int]


def review(
    played: FinishedGame, held_since: Mapping[int, int]
) -> tuple[dict[str, Any], dict[int, OwnChoices]]:
    """The analysis as it is stored, and for each seat of `held_since` its choices after that `seq`."""
    analyser = Analyser(
        played.game, played.options, played.seats, played.head_starts, lambda *move: move in played.hinted
    )
    analysis = analyser.analyse(replay(played.game, played.opening, played.log, is_over=True))
    own = {
        seat: _sum_up([one for one in analyser.real_choices[seat] if one.choice.seq > seq])
        for seat, seq in held_since.items()
    }
    return msgspec.to_builtins(analysis), own


def mark_answer(
    game_id: str, seq: int, situation: bots.Situation[Any], resigned: set[int], answer: Move, played: Move
) -> tuple[bool, Lesson]:
    """Whether it is right. The lesson is about a wrong answer, or else about the move that was `played`."""
    choice = Choice(game_id, seq, situation, resigned)
    if answer in choice.mistakes:
        return False, choice.lesson(answer)
    return True, choice.lesson(played, rather=answer)


def _sum_up(answers: Sequence[Answer]) -> OwnChoices:
    clear = sorted(filter(_is_clear, answers), key=lambda one: -one.cost)[:PUZZLES_A_GAME]
    return OwnChoices(len(answers), sum(not one.cost for one in answers), [one.choice.seq for one in clear])


def _is_clear(answer: Answer) -> bool:
    """A big mistake, which takes thought to avoid, and can be explained if the game gives reasons at all."""
    if answer.cost < CLEAR or bots.is_obvious(answer.choice.game_id, answer.choice.situation):
        return False
    return not bots.gives_reasons(answer.choice.game_id) or answer.lesson().reason.kind not in GENERAL
