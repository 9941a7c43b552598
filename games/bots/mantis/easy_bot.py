"""The easy bot: a beginner who only sometimes looks at the back of the card."""

from random import Random

from games.bots import Situation
from games.bots.mantis.medium_bot import medium
from games.rules.game import Move
from games.rules.mantis.state import View

ATTENTION = 0.1


def easy(situation: Situation[View], rng: Random) -> Move:
    return medium(situation, rng) if rng.random() < ATTENTION else rng.choice(situation.legal_moves)
