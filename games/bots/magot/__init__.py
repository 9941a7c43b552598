from games.bots.magot.easy_bot import easy
from games.bots.magot.hard_bot import chances, hard, prospects
from games.bots.magot.medium_bot import medium

__all__ = ["chances", "easy", "hard", "medium", "prospects"]
