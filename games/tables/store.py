"""Reads and writes the rows of a sitting."""

import threading
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager, nullcontext
from operator import attrgetter
from typing import Any

from django.db import models, transaction

from accounts.models import Player
from games.models import Invitation, LogEntry, Seat, Status, Table
from games.tables.sql import Columns, on_sqlite

Rows = tuple[Table, list[Seat], list[Player]]

TABLES, ENTRIES = Columns(Table), Columns(LogEntry)
SEATS = Columns(Seat, player=Columns(Player, only=("id", "name", "avatar", "language")))

# SQLite lets one write at a time and makes the others poll, which leaves some waiting for seconds.
_sqlite_turn = threading.Lock()


@contextmanager
def writing() -> Iterator[None]:
    queues = on_sqlite() and not transaction.get_connection().in_atomic_block
    with _sqlite_turn if queues else nullcontext(), transaction.atomic():
        yield


def load(table_ids: Collection[str], *, lock: bool = False) -> dict[str, Rows]:
    """Each table that exists, with its seats and the players invited to it.

    Seats are read after the lock, not with it: PostgreSQL would give them as they were before the wait.
    """
    tables = TABLES.select("id", list(table_ids), lock=lock) if table_ids else []
    found: dict[str, Rows] = {table.id: (table, [], []) for table in tables}
    for seat in sorted(SEATS.select("table_id", list(found)) if found else [], key=attrgetter("number")):
        found[seat.table_id][1].append(seat)
    if lobbies := [table.id for table in tables if table.status == Status.LOBBY]:
        for invitation in Invitation.objects.filter(table__in=lobbies).select_related("player"):
            found[invitation.table_id][2].append(invitation.player)
    return found


class Writes:
    """Gathers what changes in the rows that it tracks, to write many tables in a few statements.

    A list or a dict must be replaced, not edited, to be seen as changed.
    """

    def __init__(self) -> None:
        self.tracked: list[tuple[Columns[Any], models.Model, dict[str, Any]]] = []
        self.entries: list[LogEntry] = []

    def track(self, table: Table, seats: list[Seat]) -> None:
        self.tracked.append((TABLES, table, vars(table).copy()))
        self.tracked += [(SEATS, seat, vars(seat).copy()) for seat in seats]

    def flush(self) -> None:
        changed: dict[tuple[Columns[Any], tuple[str, ...]], list[models.Model]] = defaultdict(list)
        for columns, row, stored in self.tracked:
            fields = vars(row)
            if fields != stored and (names := tuple(n for n in columns.names if fields[n] != stored[n])):
                changed[columns, names].append(row)
                stored.update(fields)
        for (columns, names), rows in changed.items():
            columns.update(rows, names)
        if self.entries:
            ENTRIES.insert(self.entries)
            self.entries = []
