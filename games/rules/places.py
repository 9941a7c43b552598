from bisect import bisect_right
from collections.abc import Sequence
from typing import Any


def shared_places(scores: Sequence[Any]) -> list[int]:
    """The place of each, from 1 for the highest. Those who are level share a place."""
    ordered = sorted(scores)
    return [len(ordered) - bisect_right(ordered, score) + 1 for score in scores]
