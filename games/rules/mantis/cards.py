"""The deck, and heaps of cards counted by colour."""

from itertools import combinations
from typing import Literal, get_args

from msgspec import Struct

Colour = Literal["red", "orange", "yellow", "green", "blue", "purple", "pink"]
COLOURS: tuple[Colour, ...] = get_args(Colour)

Back = tuple[Colour, ...]


class Card(Struct, frozen=True):
    face: Colour
    back: Back


# A state refers to a card by its index here.
CARDS = tuple(Card(face, back) for back in combinations(COLOURS, 3) for face in back)

# A row or a pile: counts in colour order, without zeros. Never changed in place, so it can be shared.
Heap = dict[Colour, int]


def size(heap: Heap) -> int:
    return sum(heap.values())


def add(heaps: tuple[Heap, ...], seat: int, colour: Colour, count: int) -> tuple[Heap, ...]:
    """`heaps` with `count` more cards of `colour` in that of `seat`; fewer, if it is negative."""
    counts = {**heaps[seat], colour: heaps[seat].get(colour, 0) + count}
    heap = {kept: counts[kept] for kept in COLOURS if counts.get(kept)}
    return (*heaps[:seat], heap, *heaps[seat + 1 :])
