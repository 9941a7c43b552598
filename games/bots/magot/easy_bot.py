"""The easy bot: it pays too much, and prefers the wrong card."""

from random import Random

from games.bots import Situation
from games.bots.magot.hard_bot import prospects
from games.rules.game import Move
from games.rules.magot.state import View

BLUNDERS = 0.8


def easy(situation: Situation[View], rng: Random) -> Move:
    """Random play would not be easy to beat: at needle, leaf, stone it is nearly the best strategy."""
    legal = situation.legal_moves
    if situation.view.phase == "ante":
        return rng.choice(legal[len(legal) // 2 :])
    if situation.view.phase != "play" or rng.random() > BLUNDERS:
        return rng.choice(legal)
    return min(prospects(situation), key=lambda prospect: prospect.share).move
