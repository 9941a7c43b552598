"""Two players: each knows the other's hand, so a round is a tree of matrix games, solved from its end."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from games.bots.magot.matrix import solve
from games.bots.magot.money import Money

# How many needles, leaves and stones. Each object beats the next.
Hand = tuple[int, ...]
Hands = tuple[Hand, Hand]
# What a tie multiplies a round's loot by: two biggest tokens, against about seven from the bag.
TIE_GROWTH = 1.4
# Six cards last no more rounds than this.
LONGEST = 6


class Exchange(NamedTuple):
    """`payoffs` are seat 0's chances to win the game, with a row for each object that it holds."""

    value: float
    payoffs: list[list[float]]
    mixes: tuple[list[float], list[float]]


def held(hand: Hand) -> list[int]:
    return [card for card, count in enumerate(hand) if count]


def without(hand: Hand, card: int) -> Hand:
    return (*hand[:card], hand[card] - 1, *hand[card + 1 :])


def solve_round(money: Money, hands: Hands, keep_cards: bool) -> Exchange:
    purses_after = [money]
    for _ in range(sum(hands[0])):
        purses_after.append(purses_after[-1].after_tie((0, 1)))

    @cache
    def exchange(hands: Hands, ties: int) -> Exchange:
        def outcome(winner: int | None, left: Hands) -> float:
            if winner is not None:
                edge = _edge(left, money.rounds_left) if keep_cards else 0
                return purses_after[ties].after_round(winner, edge)[0]
            if any(left[0]):
                return exchange(left, ties + 1).value
            return purses_after[ties + 1].after_round(None)[0]

        return _exchange(hands, outcome)

    return exchange(hands, 0)


def _exchange(hands: Hands, outcome: Callable[[int | None, Hands], float]) -> Exchange:
    first, second = hands
    payoffs = [
        [outcome((None, 0, 1)[(b - a) % 3], (without(first, a), without(second, b))) for b in held(second)]
        for a in held(first)
    ]
    value, rows, columns = solve(payoffs)
    return Exchange(value, payoffs, (rows, columns))


def _edge(hands: Hands, rounds: float) -> float:
    """Rounds won less rounds lost by seat 0 with these cards, over about as many as the bag will last."""
    if not rounds:
        return 0
    whole, part = divmod(min(max(rounds, 1), LONGEST), 1)
    return (1 - part) * _whole_edge(hands, int(whole)) + part * _whole_edge(hands, int(whole) + 1)


def _whole_edge(hands: Hands, rounds: int, ties: int = 0) -> float:
    return _solved_edge(hands, min(rounds, sum(hands[0])), ties) if rounds and any(hands[0]) else 0


@cache
def _solved_edge(hands: Hands, rounds: int, ties: int) -> float:
    """The cache is bounded by the pairs of hands: a few thousand entries."""

    def outcome(winner: int | None, left: Hands) -> float:
        if winner is None:
            return _whole_edge(left, rounds, 1)
        return (1 - 2 * winner) * (TIE_GROWTH if ties else 1) + _whole_edge(left, rounds - 1)

    return _exchange(hands, outcome).value
