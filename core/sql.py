"""Reads and writes a model's rows in SQL, for moves and credentials, where the ORM is several times slower.

Columns come from the models, so a new field of a usual type needs nothing here, and any other is refused at
the start. Rows are read as JSON, in one value: both drivers spend time on each column, and SQLite's gives up
the interpreter at each.
"""

from collections.abc import Callable, Collection, Sequence
from datetime import datetime
from functools import cache
from itertools import compress
from operator import itemgetter, ne
from types import GenericAlias
from typing import Any, Generic, TypeAlias, TypeVar

import msgspec
from django.core.exceptions import ImproperlyConfigured
from django.db import DEFAULT_DB_ALIAS, models
from django.db.models.base import ModelState
from msgspec.json import encode

from core import statements
from core.statements import ON_SQLITE, Statement, as_json, as_time, marks

Row = TypeVar("Row", bound=models.Model)
Field: TypeAlias = "models.Field[Any, Any]"
Snapshot = tuple[Any, ...]

# For each kind of field: its type in Python, and how SQLite must put it in JSON. PostgreSQL needs no help.
KINDS: dict[type, tuple[Any, str]] = {
    models.BooleanField: (bool | None, "{}"),
    models.CharField: (Any, "{}"),
    models.DateTimeField: (datetime | None, "{} || 'Z'"),
    models.FloatField: (float | None, "nullif(quote({}), 'NULL')"),  # As a number, it would be rounded.
    models.IntegerField: (Any, "{}"),
    models.JSONField: (Any, "json({})"),
    models.TextField: (Any, "{}"),
}
# A field that has one of these needs the ORM.
SPECIAL = ("auto_now", "auto_now_add", "encoder", "decoder")


def _kind_of(field: Field) -> type:
    stored = field.target_field if isinstance(field, models.ForeignKey) else field
    kind = next((kind for kind in KINDS if isinstance(stored, kind)), None)
    converts = getattr(type(stored), "from_db_value", None) is not getattr(kind, "from_db_value", None)
    is_special = converts or any(getattr(stored, name, None) for name in SPECIAL)
    if not kind or is_special or field.column != field.attname or field.db_default is not models.NOT_PROVIDED:
        raise ImproperlyConfigured(f"{__name__} can't read and write {field}.")
    return kind


SQLITE_WRITERS: dict[type, Callable[[Any], str]] = {
    models.DateTimeField: as_time,
    models.JSONField: as_json,
}


@cache
def _listed(names: tuple[str, ...], prefix: str = "") -> str:
    return ", ".join(f'{prefix}"{name}"' for name in names)


class Columns(Generic[Row]):
    """A model's rows, each with the rows that its `joined` foreign keys point to."""

    def __init__(self, model: type[Row], only: Collection[str] = (), **joined: "Columns[Any]") -> None:
        self.model, self.table, self.joined = model, model._meta.db_table, joined
        self.fields = [field for field in model._meta.concrete_fields if not only or field.attname in only]
        self.kinds = {field.attname: _kind_of(field) for field in self.fields}
        self.documents = [name for name, kind in self.kinds.items() if kind is models.JSONField]
        plain = [name for name in self.kinds if name not in self.documents]
        self.names, self._plain_values = plain + self.documents, itemgetter(*plain)
        self.inserted = tuple(name for name in self.names if name != "id")

        types = [KINDS[self.kinds[name]][0] for name in self.names]
        self.shape: Any = GenericAlias(tuple, (*types, *(one.shape | None for one in joined.values())))
        self._decode = msgspec.json.Decoder(GenericAlias(list, self.shape), strict=False).decode
        shown = f"group_concat({self._as_json('r')})" if ON_SQLITE else f"{self._as_json('r')}::text"
        self.selecting = f"SELECT {shown} FROM {self.table} r"

    def _as_json(self, alias: str) -> str:
        values = [
            (KINDS[self.kinds[name]][1] if ON_SQLITE else "{}").format(f'{alias}."{name}"')
            for name in self.names
        ]
        for key, other in self.joined.items():
            # For a join, PostgreSQL would scan all the players of a small site.
            found = (
                f"(SELECT {other._as_json(key)} FROM {other.table} {key} WHERE {key}.id = {alias}.{key}_id)"
            )
            values.append(f"json({found})" if ON_SQLITE else found)
        return f"{'json_array' if ON_SQLITE else 'json_build_array'}({', '.join(values)})"

    def select(self, column: str, among: Sequence[str], clause: str = "", *values: Any) -> list[Row]:
        """`values` are those of the `clause`. On SQLite, the rows come in no set order."""
        if not among:
            return []
        sql = f"{self.selecting} WHERE r.{column} IN ({marks(len(among))}) {clause}"
        found = statements.read(sql, [*among, *values], prepared=len(among) == 1)
        listed = ",".join([text for (text,) in found if text])
        return list(map(self._read, self._decode(f"[{listed}]")))

    def _read(self, values: Sequence[Any]) -> Row:
        """What `Model.from_db` does, without its signals. Columns that were left out load on first use."""
        row = self.model.__new__(self.model)
        row.__dict__ = fields = dict(zip(self.names, values, strict=False))
        state = fields["_state"] = ModelState()
        state.db, state.adding = DEFAULT_DB_ALIAS, False
        if self.joined:
            state.fields_cache = {
                key: its_values and other._read(its_values)
                for (key, other), its_values in zip(
                    self.joined.items(), values[len(self.names) :], strict=True
                )
            }
        return row

    def new(self, **fields: Any) -> Row:
        """A row to `insert`. The model's own constructor takes longer than the rules of a move."""
        for field in self.fields:
            if field.attname not in fields:
                fields[field.attname] = field.get_default()
        row = self.model.__new__(self.model)
        row.__dict__ = fields
        row._state = ModelState()
        return row

    def snapshot(self, row: Row) -> Snapshot:
        """Its values, to compare later. JSON is encoded, since it may be edited in place."""
        fields = vars(row)
        return (*self._plain_values(fields), *map(encode, map(fields.__getitem__, self.documents)))

    def changed(self, before: Snapshot, after: Snapshot) -> tuple[str, ...]:
        return tuple(compress(self.names, map(ne, before, after)))

    def update(self, rows: Sequence[Row], names: tuple[str, ...]) -> Statement:
        if ON_SQLITE:
            sql = f"UPDATE {self.table} SET ({_listed(names)}) = ({marks(len(names))}) WHERE id = %s"
            return Statement(sql, self._for_sqlite(rows, [*names, "id"]))
        # With the ids listed again, PostgreSQL knows how few they are, and uses its index.
        sql = f"""UPDATE {self.table} r SET ({_listed(names)}) = ROW({_listed(names, "given.")})
            FROM json_populate_recordset(NULL::{self.table}, %s) given
            WHERE r.id = given.id AND r.id IN ({marks(len(rows))})"""
        return Statement(sql, [[self._for_postgresql(rows, [*names, "id"]), *(row.pk for row in rows)]])

    def insert(self, rows: Sequence[Row], clause: str = "") -> Statement:
        """For a model whose ids the database generates."""
        names = self.inserted
        into = f"INSERT INTO {self.table} ({_listed(names)})"
        if ON_SQLITE:
            return Statement(f"{into} VALUES ({marks(len(names))}) {clause}", self._for_sqlite(rows, names))
        sql = f"{into} SELECT {_listed(names)} FROM json_populate_recordset(NULL::{self.table}, %s) {clause}"
        return Statement(sql, [[self._for_postgresql(rows, names)]])

    def _for_sqlite(self, rows: Sequence[Row], names: Sequence[str]) -> list[list[Any]]:
        pick = itemgetter(*names)
        values = [list(pick(vars(row))) for row in rows]
        for column, name in enumerate(names):
            if write := SQLITE_WRITERS.get(self.kinds[name]):
                for row in values:
                    if row[column] is not None:
                        row[column] = write(row[column])
        return values

    def _for_postgresql(self, rows: Sequence[Row], names: Sequence[str]) -> str:
        return as_json([{name: fields[name] for name in names} for fields in map(vars, rows)])
