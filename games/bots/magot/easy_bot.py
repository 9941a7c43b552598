"""The easy bot: free with its coins, and fond of the wrong card."""

from random import Random

from games.bots import Situation
from games.bots.magot.weighing import prospects
from games.rules.game import Move
from games.rules.magot.state import View

BLUNDERS = 0.8


def easy(situation: Situation[View], rng: Random) -> Move:
    """Playing at random would not do: at needle, leaf, stone that is nearly as good as anything."""
    legal = situation.legal_moves
    if situation.view.phase == "ante":
        return rng.choice(legal[len(legal) // 2 :])
    if situation.view.phase != "play" or rng.random() > BLUNDERS:
        return rng.choice(legal)
    return min(prospects(situation), key=lambda prospect: prospect.share).move
