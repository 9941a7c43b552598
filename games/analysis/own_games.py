"""What a review leaves to each person at its table: a tally of their choices, and their puzzles."""

from collections.abc import Mapping
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import lock_players
from games.analysis.judging import OwnChoices
from games.analysis.models import ChoiceTally, Puzzle, Review
from games.models import EntryKind, Seat, SeatKind, Status, TableKind
from games.tables import queries
from games.tables.loaded import LoadedTable

# Not practice games.
COUNTED = (TableKind.CASUAL, TableKind.CLUB, TableKind.DAILY, TableKind.TOURNAMENT)


class Found(NamedTuple):
    tallies: list[ChoiceTally]
    puzzles: list[Puzzle]


def counts() -> Q:
    """A condition on rows that have a `table`: it is finished, and nobody may still play its cards."""
    is_public = Q(table__seed_secret_until=None) | Q(table__seed_secret_until__lte=timezone.now())
    return is_public & Q(table__status=Status.FINISHED, table__kind__in=COUNTED)


def unreviewed(player_id: str) -> QuerySet[Seat]:
    """The player's seats that have no tally yet, the latest first. A game whose review failed is left out."""
    mine = Q(player=player_id, kind=SeatKind.HUMAN) | Q(profile=player_id)
    tally = ChoiceTally.objects.filter(table=OuterRef("table"), seat=OuterRef("number"), player=player_id)
    failed = Review.objects.filter(table=OuterRef("table"), due_at=None, analysis__isnull=True)
    seats = Seat.objects.filter(mine, counts(), ~Exists(tally), ~Exists(failed))
    return seats.order_by("-table__finished_at", "table")


def counted_seats(loaded: LoadedTable) -> dict[int, int]:
    """People's seats, each with the `seq` at which it last changed hands. Another may have played before."""
    if loaded.table.kind not in COUNTED:
        return {}
    handovers = queries.log_of(loaded.table).filter(kind__in=(EntryKind.HANDOVER, EntryKind.TAKE_BACK))
    held_since = dict(handovers.values_list("seat", "seq"))
    return {seat.number: held_since.get(seat.number, 0) for seat in loaded.seats if seat.person_id}


def collect(loaded: LoadedTable, judged: Mapping[int, OwnChoices]) -> Found:
    found = Found([], [])
    for seat, own in judged.items():
        whose = {"player_id": loaded.seats[seat].person_id, "table_id": loaded.table.id}
        found.tallies.append(ChoiceTally(seat=seat, choices=own.choices, good_choices=own.good, **whose))
        found.puzzles.extend(Puzzle(seq=seq, **whose) for seq in own.puzzles)
    return found


def store(table_id: str, found: Found) -> None:
    """In a transaction. A puzzle that is found again keeps its answers."""
    present = lock_players(*(tally.player_id for tally in found.tallies))  # Not erased or merged meanwhile.
    tallies = [one for one in found.tallies if one.player_id in present]
    puzzles = [one for one in found.puzzles if one.player_id in present]
    figures = ["player", "choices", "good_choices"]
    ChoiceTally.objects.bulk_create(
        tallies, update_conflicts=True, unique_fields=["table", "seat"], update_fields=figures
    )
    Puzzle.objects.filter(table=table_id).exclude(seq__in=[one.seq for one in found.puzzles]).delete()
    Puzzle.objects.bulk_create(
        puzzles, update_conflicts=True, unique_fields=["table", "seq"], update_fields=["player"]
    )
