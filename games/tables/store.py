"""Reads, locks and writes the rows of a table."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from operator import attrgetter
from typing import Any

from django.db import OperationalError, models
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from core import statements
from core.errors import ApiError
from core.sql import Columns, Snapshot
from core.statements import ON_SQLITE, Statement
from core.transactions import LOCK_SECONDS, is_lock_failure, limit_lock_waits
from games.models import Invitation, LogEntry, Seat, Status, Table
from games.tables import lock_waits

Rows = tuple[Table, list[Seat], list[Player]]  # A table, its seats, and the players invited to it.

TABLES, ENTRIES = Columns(Table), Columns(LogEntry)
SHOWN = ("id", "name", "avatar", "has_been_blocked", "keeper_id")
SEATS = Columns(
    Seat,
    player=Columns(Player, only=(*SHOWN, "language")),
    profile=Columns(Player, only=(*SHOWN, "renamed_at", "created_at")),
)


class TableBusy(ApiError):
    def __init__(self) -> None:
        super().__init__("unavailable", _("This table is busy. Try again in a moment."), retry_after=1)


def read(table_ids: Collection[str]) -> dict[str, Rows]:
    tables = list(Table.objects.filter(id__in=table_ids))
    return _grouped(
        tables, Seat.objects.filter(table__in=tables).select_related("player", "profile").order_by()
    )


def read_for_moves(table_ids: Collection[str]) -> dict[str, Rows]:
    """Faster than `read`, since its players have only the columns that a move needs. It locks nothing."""
    return _lock(table_ids, "")


def lock_free(table_ids: Collection[str], later_waits: float = 0) -> tuple[dict[str, Rows], set[str]]:
    """Locks the tables that are free, without waiting. Also gives the ids of those locked elsewhere.

    `later_waits` limits the transaction's waits for other rows, in seconds, at the cost of no statement.
    """
    limit = f"AND set_config('lock_timeout', '{later_waits}s', true) IS NOT NULL" if later_waits else ""
    found = _lock(table_ids, f"{limit} FOR NO KEY UPDATE SKIP LOCKED")
    missing = Table.objects.filter(id__in=skipped) if (skipped := set(table_ids) - set(found)) else []
    return found, {table.id for table in missing}


def lock(table_id: str, seconds: float = LOCK_SECONDS) -> Rows | None:
    """Waits that long at most, then raises `TableBusy`. Gives None if there is no such table."""
    found, busy = lock_free([table_id])
    if busy:
        with lock_waits.allowed_seconds() as allowed:
            limit_lock_waits(min(seconds, allowed))
            try:
                found = _lock(busy, "FOR NO KEY UPDATE")
            except OperationalError as error:
                raise TableBusy if is_lock_failure(error) else error from None
    return found.get(table_id)


def _lock(table_ids: Collection[str], clause: str) -> dict[str, Rows]:
    # SQLite has no row locks: a transaction that writes holds the whole database.
    tables = TABLES.select("id", list(table_ids), "" if ON_SQLITE else clause)
    # Seats are read in a second statement. In a join, PostgreSQL would give them as before the lock.
    return _grouped(tables, SEATS.select("table_id", [table.id for table in tables]))


def _grouped(tables: list[Table], seats: Iterable[Seat]) -> dict[str, Rows]:
    found: dict[str, Rows] = {table.id: (table, [], []) for table in tables}
    for seat in sorted(seats, key=attrgetter("number")):
        found[seat.table_id][1].append(seat)
    if lobbies := [table.id for table in tables if table.status == Status.LOBBY]:
        for invitation in Invitation.objects.filter(table__in=lobbies).select_related("player"):
            found[invitation.table_id][2].append(invitation.player)
    return found


class Writes:
    """Finds what has changed in the rows that it tracks, and writes many tables in a few statements."""

    def __init__(self) -> None:
        self.tracked: list[tuple[Columns[Any], models.Model]] = []
        self.stored: list[Snapshot] = []
        self.entries: list[LogEntry] = []

    def track(self, table: Table, seats: list[Seat]) -> None:
        self.tracked += [(TABLES, table), *[(SEATS, seat) for seat in seats]]
        self.stored += [TABLES.snapshot(table), *map(SEATS.snapshot, seats)]

    def flush(self, *others: Statement) -> None:
        """`others` go to the database with them."""
        present = [columns.snapshot(row) for columns, row in self.tracked]
        changed: dict[tuple[Columns[Any], tuple[str, ...]], list[models.Model]] = defaultdict(list)
        for (columns, row), before, after in zip(self.tracked, self.stored, present, strict=True):
            if before != after:
                changed[columns, columns.changed(before, after)].append(row)
        writes = [columns.update(rows, names) for (columns, names), rows in changed.items()]
        if self.entries:
            writes.append(ENTRIES.insert(self.entries))
        statements.write(*writes, *others)
        self.stored, self.entries = present, []
