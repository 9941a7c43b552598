from games.bots.magot.generous import easy
from games.bots.magot.mix import medium
from games.bots.magot.weighing import chances, hard, prospects

__all__ = ["chances", "easy", "hard", "medium", "prospects"]
