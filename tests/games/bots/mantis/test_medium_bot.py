from random import Random

from games.bots import Situation
from games.bots.mantis import medium
from games.rules.mantis import Mantis
from games.rules.mantis.moves import Score, Steal
from games.rules.mantis.state import View
from games.rules.options import fill


def choice(mine, theirs, pile=None, **options):
    view = View(15, (mine, theirs), (pile or {}, {}), 50, 0, ("red", "green", "blue"), None, None)
    return medium(Situation(0, fill(Mantis.options, options, 2), view, [Score(), Steal(1)], []), Random(0))


def test_it_goes_where_the_back_promises_most_cards():
    assert choice({"red": 1, "pink": 9}, {"green": 2}) == Steal(1)
    assert choice({"red": 1, "blue": 1}, {"green": 2, "pink": 9}) == Score()


def test_it_scores_when_a_steal_promises_no_more():
    assert choice({"red": 2}, {"green": 2}) == Score()


def test_it_counts_the_penalty_of_a_failed_steal():
    assert choice({"red": 1}, {"green": 2}, steal_penalty=True) == Score()


def test_it_expects_nothing_of_a_capped_colour():
    assert choice({"red": 1}, {"green": 5}, pile={"green": 3}, colour_cap=3) == Score()
