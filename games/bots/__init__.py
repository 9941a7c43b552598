"""Bots decide from what their seat may see. `games.bots.<game id>` has a function for each level."""

from collections.abc import Sequence
from importlib import import_module
from random import Random
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from games.rules.game import Event, Game, Move
from games.rules.options import Values

Level = Literal["easy", "medium", "hard"]
STAND_IN: Level = "medium"

View = TypeVar("View")


class Situation(Struct, Generic[View], frozen=True):
    """All that a bot is given."""

    seat: int
    options: Values
    view: View
    legal_moves: Sequence[Move]
    events: Sequence[Event]


def situation_of(
    game: Game[Any], state: Any, seat: int, options: Values, events: Sequence[Event]
) -> Situation[Any]:
    return Situation(seat, options, game.view(state, seat), game.legal_moves(state, seat), events)


def choose(game_id: str, level: Level, situation: Situation[Any], rng: Random) -> Move:
    move: Move = getattr(import_module(f"{__name__}.{game_id}"), level)(situation, rng)
    return move
