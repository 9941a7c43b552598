"""The answers that a seat can give."""

from games.rules.game import Move
from games.rules.magot.pieces import Card, Side, Tokens


class Ante(Move, frozen=True, tag="ante"):
    """Pays these tokens, listed ascending, into the loot."""

    tokens: Tokens


class TakeSide(Move, frozen=True, tag="side"):
    side: Side


class Play(Move, frozen=True, tag="play"):
    card: Card


class Pick(Move, frozen=True, tag="pick"):
    slot: int


AnyMove = Ante | TakeSide | Play | Pick
