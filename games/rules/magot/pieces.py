"""Cards and tokens, and what beats what."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement
from typing import Literal

Card = Literal["needle", "leaf", "stone"]
Side = Literal["black", "white"]
Tokens = tuple[int, ...]
# How an exchange went: one object all round, the most played, the stronger of two, or all three level.
Why = Literal["same", "numbers", "beats", "circle"]

CARDS: tuple[Card, ...] = ("needle", "leaf", "stone")
SIDES: tuple[Side, ...] = ("black", "white")
BEATS: dict[Card, Card] = {"needle": "leaf", "leaf": "stone", "stone": "needle"}
DECK = tuple(card for card in CARDS for _ in range(4))
BAG: Tokens = (1,) * 20 + (5,) * 13 + (10,) * 8 + (25,)


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=CARDS.index))


def heap(*piles: Iterable[int]) -> Tokens:
    return tuple(sorted(token for pile in piles for token in pile))


def leading(played: Sequence[Card]) -> tuple[tuple[Card, ...], Why]:
    """The objects that lead an exchange, and why."""
    counts = Counter(played)
    most = max(counts.values())
    top = tuple(card for card in CARDS if counts[card] == most)
    if len(top) == 1:
        return top, "same" if len(counts) == 1 else "numbers"
    if len(top) == 2:
        return tuple(card for card in top if BEATS[card] in top), "beats"
    return top, "circle"


def ways_to_pay(purse: Tokens, count: int) -> list[Tokens]:
    """Each distinct choice of `count` tokens, the cheapest first; the whole purse if it holds fewer."""
    held = Counter(purse)
    choices = combinations_with_replacement(sorted(held), min(count, len(purse)))
    return [tokens for tokens in choices if all(tokens.count(value) <= held[value] for value in held)]
