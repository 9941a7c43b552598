"""Reads and writes the rows of a sitting, in SQL: building the ORM's queries was most of a move's cost.

Columns are taken from the models, so a new field needs nothing here.
"""

import threading
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, Generic, TypeVar

import msgspec
from django.db import DEFAULT_DB_ALIAS, connections, models, transaction
from django.db.models.base import ModelState

from accounts.models import Player
from games.models import LOBBY, Invitation, LogEntry, Seat, Table

Row = TypeVar("Row", bound=models.Model)
Rows = tuple[Table, list[Seat], list[Player]]
Convert = Callable[[Any], Any]

# SQLite lets one write at a time and makes the others poll, which leaves some waiting for seconds.
_sqlite_turn = threading.Lock()


def _on_sqlite() -> bool:
    return connections[DEFAULT_DB_ALIAS].vendor == "sqlite"


@contextmanager
def writing() -> Iterator[None]:
    queues = _on_sqlite() and not connections[DEFAULT_DB_ALIAS].in_atomic_block
    with _sqlite_turn if queues else nullcontext(), transaction.atomic():
        yield


def _read_time(time: datetime) -> datetime:
    return time if time.tzinfo else datetime.combine(time, time.time(), UTC)


def _write_time(time: datetime) -> str:
    """As Django stores it in SQLite. PostgreSQL reads it too, since Django's connections are in UTC."""
    return time.astimezone(UTC).isoformat(" ")[:-6]


def _write_json(value: Any) -> str:
    return msgspec.json.encode(value).decode()


class Columns(Generic[Row]):
    def __init__(self, model: type[Row], alias: str = "", only: Collection[str] = ()) -> None:
        fields = [field for field in model._meta.concrete_fields if not only or field.attname in only]
        self.model, self.table = model, model._meta.db_table
        self.names = [field.attname for field in fields]
        self.listed = ", ".join(f'{alias}."{field.column}"' for field in fields)
        times = [field.attname for field in fields if isinstance(field, models.DateTimeField)]
        documents = [field.attname for field in fields if isinstance(field, models.JSONField)]
        self.readers: dict[str, Convert] = dict.fromkeys(times, _read_time)
        self.readers |= dict.fromkeys(documents, msgspec.json.decode)
        self.writers: dict[str, Convert] = dict.fromkeys(times, _write_time)
        self.writers |= dict.fromkeys(documents, _write_json)

    def read(self, values: Sequence[Any]) -> Row:
        """What `Model.from_db` does, without its signals. Columns that were left out load on first use."""
        row = self.model.__new__(self.model)
        fields = vars(row)
        fields.update(zip(self.names, values, strict=False))
        for name, read in self.readers.items():
            if fields[name] is not None:
                fields[name] = read(fields[name])
        state = fields["_state"] = ModelState()
        state.db, state.adding = DEFAULT_DB_ALIAS, False
        return row

    def values(self, row: Row, names: Sequence[str]) -> list[Any]:
        fields, writers = vars(row), self.writers
        return [
            writers[name](fields[name]) if name in writers and fields[name] is not None else fields[name]
            for name in names
        ]


TABLES, SEATS, ENTRIES = Columns(Table, "t"), Columns(Seat, "s"), Columns(LogEntry)
SITTERS = Columns(Player, "p", only=("id", "name", "avatar", "language"))
_ENTRY_NAMES = [name for name in ENTRIES.names if name != "id"]
_APPEND = 'INSERT INTO {} ("{}") VALUES ({})'.format(
    ENTRIES.table, '", "'.join(_ENTRY_NAMES), ", ".join(["%s"] * len(_ENTRY_NAMES))
)


def load(table_ids: Collection[str], *, lock: bool = False) -> dict[str, Rows]:
    """Each table that exists, with its seats and the players invited to it. Locks are taken in id order.

    Seats are read after the lock, not with it: PostgreSQL would give them as they were before the wait.
    """
    if not (ids := list(table_ids)):
        return {}
    among = ", ".join(["%s"] * len(ids))
    locking = "ORDER BY t.id FOR NO KEY UPDATE" if lock and not _on_sqlite() else ""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(f"SELECT {TABLES.listed} FROM {TABLES.table} t WHERE t.id IN ({among}) {locking}", ids)
        found: dict[str, Rows] = {table.id: (table, [], []) for table in map(TABLES.read, cursor.fetchall())}
        cursor.execute(
            f"SELECT {SEATS.listed}, {SITTERS.listed} FROM {SEATS.table} s "
            f"LEFT JOIN {SITTERS.table} p ON p.id = s.player_id "
            f"WHERE s.table_id IN ({among}) ORDER BY s.table_id, s.number",
            ids,
        )
        for values in cursor.fetchall():
            seat = SEATS.read(values)
            player = SITTERS.read(values[len(SEATS.names) :]) if seat.player_id else None
            seat._state.fields_cache = {"player": player}
            found[seat.table_id][1].append(seat)
    if lobbies := [table.id for table, _, _ in found.values() if table.status == LOBBY]:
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
        statements: dict[str, list[list[Any]]] = defaultdict(list)
        for columns, row, stored in self.tracked:
            fields = vars(row)
            if fields != stored and (names := tuple(n for n in columns.names if fields[n] != stored[n])):
                statements[_update(columns.table, names)].append(columns.values(row, (*names, "id")))
                stored.update(fields)
        for entry in self.entries:
            statements[_APPEND].append(ENTRIES.values(entry, _ENTRY_NAMES))
        self.entries = []
        with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            for statement, rows in statements.items():
                if len(rows) == 1:
                    cursor.execute(statement, rows[0])
                else:
                    cursor.executemany(statement, rows)


@lru_cache(1000)
def _update(table: str, names: tuple[str, ...]) -> str:
    return "UPDATE {} SET {} WHERE id = %s".format(table, ", ".join(f'"{name}" = %s' for name in names))
