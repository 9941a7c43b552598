from games.rules.game import Move
from games.rules.mantis.cards import Colour


class Score(Move, frozen=True, tag="score"):
    """Turn the top card over on my own row."""


class Steal(Move, frozen=True, tag="steal"):
    """Turn the top card over on the row of `target`."""

    target: int


class Give(Move, frozen=True, tag="give"):
    """Pay for a failed steal with a card of my row."""

    colour: Colour


AnyMove = Score | Steal | Give
