"""Runs the SQL that a move needs, in as few exchanges with the database as it allows."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

import msgspec
from django.db import DEFAULT_DB_ALIAS, connection, connections

ON_SQLITE = connection.vendor == "sqlite"
# PostgreSQL takes longer to plan a small statement than to run it, so it keeps that plan. One for many
# rows is planned each time, since a plan made while a table was small would scan it.
MOST_PREPARED_VALUES = 4


class Statement(NamedTuple):
    """It runs once with each list of values. On PostgreSQL there is only one."""

    sql: str
    values: Sequence[Sequence[Any]]


def marks(count: int) -> str:
    return ", ".join(["%s"] * count)


def as_time(time: datetime) -> str:
    """As Django stores it in SQLite. PostgreSQL reads it too, since Django's connections are in UTC."""
    text: str = msgspec.to_builtins(time.astimezone(UTC))
    return text[:-1].replace("T", " ")


def as_json(value: Any) -> str:
    return msgspec.json.encode(value).decode()


def read(sql: str, values: Sequence[Any], *, prepared: bool = True) -> list[tuple[Any, ...]]:
    with _cursor(prepared) as cursor:
        cursor.execute(sql, values)
        rows: list[tuple[Any, ...]] = cursor.fetchall()
        return rows


def write(*statements: Statement) -> None:
    """None may read or write a row that another writes, because PostgreSQL runs them as one."""
    if not statements:
        return
    if ON_SQLITE:
        with _cursor(prepared=True) as cursor:
            for sql, rows in statements:
                cursor.execute(sql, rows[0]) if len(rows) == 1 else cursor.executemany(sql, rows)
        return
    *others, last = (one.sql for one in statements)
    before = ", ".join(f"write{number} AS ({sql})" for number, sql in enumerate(others))
    values = [value for _, (row,) in statements for value in row]
    with _cursor(prepared=len(values) <= MOST_PREPARED_VALUES) as cursor:
        cursor.execute(f"WITH {before} {last}" if before else last, values)


def _cursor(prepared: bool) -> Any:
    """SQLite keeps every plan by itself."""
    database: Any = connections[DEFAULT_DB_ALIAS]
    return database.preparing_cursor() if prepared and not ON_SQLITE else database.cursor()
