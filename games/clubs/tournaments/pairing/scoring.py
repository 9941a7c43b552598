from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from games.clubs.points import points_by_place
from games.rules.places import shared_places


class Finish(NamedTuple):
    """How a game ended for one seat."""

    entrant: str
    place: int
    won: bool
    by_stand_in: bool  # Timeouts and autopilot made most of its moves.


@dataclass
class Line:
    entrant: str
    place: int = 0
    points: Fraction = Fraction(0)
    played: int = 0
    wins: int = 0


def game_points(game: Sequence[Finish]) -> list[Fraction]:
    """The stand-in plays better than a child, so a seat that it played scores nothing."""
    earned = points_by_place([seat.place for seat in game])
    return [Fraction(0) if seat.by_stand_in else points for seat, points in zip(game, earned, strict=True)]


def standings(
    entrants: Iterable[str], games: Iterable[Sequence[Finish]], final: Sequence[Finish] = ()
) -> list[Line]:
    """Best first: by the final, then points, then wins. Those still level share a place, in order."""
    lines = {entrant: Line(entrant) for entrant in entrants}
    for game in games:
        for seat, points in zip(game, game_points(game), strict=True):
            line = lines.setdefault(seat.entrant, Line(seat.entrant))
            line.points += points
            line.played += 1
            line.wins += seat.won and not seat.by_stand_in
    finalists = {seat.entrant: seat for seat in final}

    def key(line: Line) -> tuple[Any, ...]:
        if seat := finalists.get(line.entrant):
            return 1, not seat.by_stand_in, -seat.place
        return 0, line.points, line.wins

    for line, place in zip(lines.values(), shared_places([*map(key, lines.values())]), strict=True):
        line.place = place
    return sorted(lines.values(), key=lambda line: line.place)
