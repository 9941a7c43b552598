"""Seats many players: duels by a matching, and larger tables by swapping players while that helps."""

from collections.abc import Sequence
from itertools import accumulate, combinations, pairwise
from random import Random

from games.clubs.tournaments.pairing.costs import REPEAT, Costs, Seating, table_cost

# The matching takes cubic time, so each player is offered only this many of their best rivals.
RIVALS_OFFERED = 12
# Limits on the work, in swaps that are priced, and in passes over every pair of players.
MOST_SWAPS_PRICED, MOST_PASSES = 40_000, 4
TABU_STEPS = 3


def good_seating(costs: Costs, sizes: Sequence[int], rng: Random) -> Seating:
    if sizes.count(2) >= len(sizes) - 1 and max(sizes) <= 3:
        tables = _matched(costs)
    else:
        tables = [list(range(start, end)) for start, end in pairwise(accumulate(sizes, initial=0))]
    return _Room(costs, _Room(costs, tables).without_repeats(rng)).improved()


def _matched(costs: Costs) -> Seating:
    """With an odd number, the last player joins the duel that suits them best."""
    import networkx  # It takes a while to load, and only large nights of duels need it.

    players = range(len(costs) // 2 * 2)
    graph = networkx.Graph()
    for one in players:
        rivals = sorted(players, key=lambda other: (other == one, costs[one][other], abs(one - other)))
        # With `one ^ 1`, their neighbour in rank, there is always a way to pair everyone.
        for other in {*rivals[: min(RIVALS_OFFERED, len(rivals) - 1)], one ^ 1}:
            graph.add_edge(one, other, weight=costs[one][other])
    tables = sorted(sorted(pair) for pair in networkx.min_weight_matching(graph))
    for last in range(len(players), len(costs)):
        min(reversed(tables), key=lambda table: table_cost(costs, [*table, last])).append(last)
    return tables


class _Room:
    def __init__(self, costs: Costs, tables: Seating) -> None:
        self.costs, self.tables = costs, tables
        self.table_of = {player: table for table in tables for player in table}

    def without_repeats(self, rng: Random) -> Seating:
        """A tabu search: a player who meets someone again makes their best swap, even if it costs more."""
        best, extra = [list(table) for table in self.tables], 0
        players = range(len(self.costs))
        free_from = dict.fromkeys(players, 0)
        for step in range(MOST_SWAPS_PRICED // len(players)):
            if not (repeating := [one for one in players if self._cost_at(one, one) >= REPEAT]):
                break
            one = rng.choice(repeating)
            others = [other for other in players if free_from[other] <= step and self._apart(one, other)]
            if others:
                change, other = min((self._change(one, other), other) for other in others)
                self._swap(one, other)
                free_from[one] = free_from[other] = step + 1 + rng.randint(1, TABU_STEPS)
                if (extra := extra + change) < 0:
                    best, extra = [list(table) for table in self.tables], 0
        return best

    def improved(self) -> Seating:
        for _ in range(MOST_PASSES):
            swapped = False
            for one, other in combinations(range(len(self.costs)), 2):
                if self._apart(one, other) and self._change(one, other) < 0:
                    self._swap(one, other)
                    swapped = True
            if not swapped:
                break
        return self.tables

    def _apart(self, one: int, other: int) -> bool:
        return self.table_of[one] is not self.table_of[other]

    def _cost_at(self, player: int, in_place_of: int) -> int:
        row = self.costs[player]
        return sum(map(row.__getitem__, self.table_of[in_place_of])) - row[in_place_of]

    def _change(self, one: int, other: int) -> int:
        after = self._cost_at(one, other) + self._cost_at(other, one)
        return after - self._cost_at(one, one) - self._cost_at(other, other)

    def _swap(self, one: int, other: int) -> None:
        first, second = self.table_of[one], self.table_of[other]
        first[first.index(one)], second[second.index(other)] = other, one
        self.table_of[one], self.table_of[other] = second, first
