from games.bots.magot.dominance import mistakes
from games.bots.magot.easy_bot import easy
from games.bots.magot.hard_bot import chances, hard, prospects
from games.bots.magot.medium_bot import medium
from games.bots.magot.phrases import phrase
from games.bots.magot.reasons import explain, is_obvious

__all__ = ["chances", "easy", "explain", "hard", "is_obvious", "medium", "mistakes", "phrase", "prospects"]

SLOW_LEVELS = ("easy", "hard")  # The easy bot asks what the hard one likes least.
