"""The easy bot: a beginner who only sometimes looks at the back of the card."""

from random import Random

from games.bots import Situation
from games.bots.mantis.greedy import medium
from games.rules.game import Move
from games.rules.mantis.moves import Score
from games.rules.mantis.state import View

ATTENTION = 0.2
KEEPS = 0.6


def easy(situation: Situation[View], rng: Random) -> Move:
    """It steals little, since being robbed is what upsets a small child."""
    if rng.random() < ATTENTION:
        return medium(situation, rng)
    if Score() in situation.legal_moves and rng.random() < KEEPS:
        return Score()
    return rng.choice(situation.legal_moves)
