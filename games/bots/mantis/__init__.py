from games.bots.mantis.counting import chances, hard, prospects
from games.bots.mantis.greedy import medium
from games.bots.mantis.whim import easy

__all__ = ["chances", "easy", "hard", "medium", "prospects"]
