from random import Random

import pytest

from games.bots.magot import odds
from games.bots.magot.duel import solve_round
from games.bots.magot.matrix import solve
from games.bots.magot.money import Money


def test_no_reply_does_better_than_the_value_of_a_solved_matrix():
    rng = Random(0)
    for _ in range(2000):
        # Few distinct payoffs, so that many matrices are degenerate.
        width = rng.randint(1, 3)
        payoffs = [
            [rng.choice((0, 0.5, 1, rng.random())) for _ in range(width)] for _ in range(rng.randint(1, 3))
        ]
        value, rows, columns = solve(payoffs)
        assert (sum(rows), sum(columns)) == pytest.approx((1, 1))
        by_row = [sum(a * b for a, b in zip(row, columns, strict=True)) for row in payoffs]
        by_column = [
            sum(a * b for a, b in zip(line, rows, strict=True)) for line in zip(*payoffs, strict=True)
        ]
        assert (max(by_row), min(by_column)) == pytest.approx((value, value))


def test_equal_hands_and_purses_mix_evenly():
    money = Money.of(((), ()), (), bag=42, due=7, play_off=False)
    exchange = solve_round(money, ((2, 2, 2), (2, 2, 2)), keep_cards=True)
    assert exchange.value == pytest.approx(0.5)
    assert exchange.mixes[0] == pytest.approx([1 / 3] * 3)


def test_a_tie_weighs_on_whoever_has_the_bigger_token():
    """The last round, and both can only tie: purses of 85 and 70 end at 60 and 65."""
    purses = ((5, 5, 10, 10, 10, 10, 10, 25), (1,) * 15 + (5,) * 11)
    money = Money.of(purses, (), bag=8, due=8, play_off=False)
    assert solve_round(money, ((1, 0, 0), (1, 0, 0)), keep_cards=True).value == 0


def test_in_the_last_round_it_plays_the_card_that_wins_at_once():
    money = Money.of(((5,) * 13 + (25,), (10,) * 8 + (1,) * 10), (), bag=10, due=10, play_off=False)
    exchange = solve_round(money, ((1, 0, 1), (0, 2, 0)), keep_cards=True)
    assert (exchange.value, exchange.mixes[0]) == (pytest.approx(1), [1, 0])


def test_the_cards_that_it_keeps_count():
    money = Money.of(((), ()), (), bag=42, due=7, play_off=False)
    hands = ((3, 0, 0), (0, 3, 0))
    assert (
        solve_round(money, hands, keep_cards=True).value
        > solve_round(money, hands, keep_cards=False).value + 0.1
    )


def test_a_needles_odds_count_leaves_as_wins_and_stones_as_losses():
    told = odds.of_card(0, unseen=(1, 3, 2), rivals=1)
    assert str(told) == "Of the 6 cards that it may meet, it beats 3 and loses to 2."
