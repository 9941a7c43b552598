"""Reads and writes the rows of a sitting."""

import threading
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from typing import Any

from django.db import connection, models, transaction

from accounts.models import Player
from games.models import LOBBY, Invitation, LogEntry, Seat, Table

Rows = tuple[Table, list[Seat], list[Player]]

# SQLite lets one write at a time and makes the others poll, which leaves some waiting for seconds.
_sqlite_turn = threading.Lock()


@contextmanager
def writing() -> Iterator[None]:
    queues = connection.vendor == "sqlite" and not connection.in_atomic_block
    with _sqlite_turn if queues else nullcontext(), transaction.atomic():
        yield


def load(table_ids: Collection[str], *, lock: bool = False) -> dict[str, Rows]:
    """Each table that exists, with its seats and the players invited to it. Locks are taken in id order."""
    tables = Table.objects.filter(id__in=table_ids).order_by("id")
    found: dict[str, Rows] = {
        t.id: (t, [], []) for t in (tables.select_for_update(no_key=True) if lock else tables)
    }
    for seat in Seat.objects.filter(table__in=list(found)).select_related("player"):
        found[seat.table_id][1].append(seat)
    lobbies = [table.id for table, _, _ in found.values() if table.status == LOBBY]
    for invitation in Invitation.objects.filter(table__in=lobbies).select_related("player"):
        found[invitation.table_id][2].append(invitation.player)
    return found


def update(row: models.Model, changed: Mapping[str, Any]) -> None:
    type(row)._default_manager.filter(pk=row.pk).update(**changed)


def append(entry: LogEntry) -> None:
    entry.save(force_insert=True)
