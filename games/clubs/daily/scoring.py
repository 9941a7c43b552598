"""A day's points."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable

from games.clubs.daily.models import Attempt
from games.clubs.points import points


def points_of_day(attempts: Iterable[Attempt], par: int) -> dict[Attempt, float]:
    """For those of one deal that are ranked. Par is one more rival, so that a lone player scores too."""
    margins = {one: one.margin for one in attempts if one.is_ranked and one.margin is not None}
    field = sorted([*margins.values(), par])

    def worth(margin: int) -> float:
        below = bisect_left(field, margin)
        return float(points(below, bisect_right(field, margin) - below - 1, len(field) - 1))

    return {attempt: worth(margin) for attempt, margin in margins.items()}
