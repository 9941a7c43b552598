from games.bots.mantis.easy_bot import easy
from games.bots.mantis.hard_bot import chances, hard, prospects
from games.bots.mantis.medium_bot import medium

__all__ = ["chances", "easy", "hard", "medium", "prospects"]
