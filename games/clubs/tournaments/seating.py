"""Who sits with whom in a round. A large night is seated in a thinking process, with no lock held."""

from collections import defaultdict
from collections.abc import Callable
from contextvars import ContextVar
from fractions import Fraction
from random import Random, SystemRandom
from typing import NamedTuple, TypeVar

from core.thinking.pool import Pool
from games.clubs.tournaments import results
from games.clubs.tournaments.models import Format, Placing, Tournament
from games.clubs.tournaments.pairing import night, season

Result = TypeVar("Result")
Tables = list[list[str]]

# It gives up before the tournament's claim expires.
POOL = Pool("seatings", patience=4)
# Seating this many takes a few milliseconds.
MOST_SEATED_UNDER_LOCK = 8
# If entrants come and go each time, they are seated under the lock in the end.
ATTEMPTS = 2


class Night(NamedTuple):
    """All that its next round's seating depends on."""

    points: dict[str, Fraction]
    earlier_tables: Tables
    sizes: list[int]
    later_rounds: int

    def arguments(self, chance: Random) -> tuple[dict[str, Fraction], Tables, list[int], Random, int]:
        return self.points, self.earlier_tables, self.sizes, chance, self.later_rounds


class NotSeatedYet(Exception):
    def __init__(self, asked: Night, chance: Random) -> None:
        self.asked, self.chance = asked, chance


_seated_ahead: ContextVar[list[tuple[Night, Tables]] | None] = ContextVar("seated_ahead", default=None)


def run_transaction(transaction: Callable[[], Result]) -> Result:
    """For one that may start a round. If it needs a long seating, it is rolled back and run again."""
    seated: list[tuple[Night, Tables]] = []
    token = _seated_ahead.set(seated)
    try:
        while True:
            try:
                return transaction()
            except NotSeatedYet as need:
                seated.append((need.asked, POOL.run(night.seat_round, *need.asked.arguments(need.chance))))
    finally:
        _seated_ahead.reset(token)


def new_chance(tournament: Tournament) -> Random:
    """For seating its current round."""
    return SystemRandom()


def tables_of_round(tournament: Tournament, present: list[str]) -> Tables:
    """The ids of each table's entrants, by seat. The tournament must be locked."""
    chance = new_chance(tournament)
    chance.shuffle(present)
    if tournament.format == Format.SEASON:
        return season.duels(present)
    # Chance decides between those who are level for the last seat of a final.
    lines = [line for line in results.standings(tournament, present) if line.entrant in present]
    if tournament.is_in_final:
        finalists = [line.entrant for line in lines[: tournament.table_size]]
        return [chance.sample(finalists, len(finalists))]
    asked = Night(
        {line.entrant: line.points for line in lines},
        _earlier_tables(tournament),
        night.table_sizes(len(present), tournament.table_size, tournament.max_tables),
        tournament.rounds - tournament.round,
    )
    if (seated := _seated_ahead.get()) is not None and len(present) > MOST_SEATED_UNDER_LOCK:
        if seated and seated[-1][0] == asked:
            return seated[-1][1]
        if len(seated) < ATTEMPTS:
            raise NotSeatedYet(asked, chance)
    return night.seat_round(*asked.arguments(chance))


def _earlier_tables(tournament: Tournament) -> Tables:
    tables = defaultdict(list)
    placings = Placing.objects.filter(match__tournament=tournament).order_by("match", "seat")
    for match_id, entrant_id in placings.values_list("match", "entrant"):
        tables[match_id].append(entrant_id)
    return list(tables.values())
