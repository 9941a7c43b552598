"""Who may use a site at the same time. A lock ends with its process, however that dies."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from threading import Event, Thread
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError, connection

# PostgreSQL's advisory locks are numbers: these spell "table" and a digit.
NUMBERS = {"site": 0x7461626C6501, "migration": 0x7461626C6502}
SECONDS_FOR_A_DYING_HOLDER = 2
SECONDS_BETWEEN_CHECKS = 2
SECONDS_FOR_A_MIGRATION = 3600


@contextmanager
def file_lock(name: str, shared: bool, seconds: int) -> Iterator[bool]:
    """An empty SQLite file gives a shared or exclusive lock on every system."""
    path = settings.DATA_DIR / f"{name}.lock"
    with closing(sqlite3.connect(path, timeout=seconds, isolation_level=None)) as file:
        try:
            file.execute("PRAGMA journal_mode=OFF")
            file.execute("BEGIN" if shared else "BEGIN EXCLUSIVE")
            file.execute("SELECT * FROM sqlite_master").fetchall()
            held = True
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise ImproperlyConfigured(f"Can't use {path}: {error}.") from None
            held = False
        yield held


def driver() -> Any:
    """psycopg, by Django's handle on it, so that a SQLite site needs none of it."""
    return connection.Database  # type: ignore[attr-defined]


def outside_the_pool() -> Any:
    with connection.wrap_database_errors:
        return driver().connect(**connection.get_connection_params(), autocommit=True)


def locked_session(name: str, shared: bool, seconds: int) -> Any:
    """None if another holds the lock."""
    session = outside_the_pool()
    try:
        session.execute("SELECT set_config('lock_timeout', %s, false)", [f"{seconds}s"])
        session.execute(f"SELECT pg_advisory_lock{'_shared' * shared}(%s)", [NUMBERS[name]])
    except driver().errors.LockNotAvailable:
        session.close()
        return None
    return session


@contextmanager
def advisory_lock(name: str, shared: bool, seconds: int) -> Iterator[bool]:
    session, released = locked_session(name, shared, seconds), Event()

    def keep() -> None:
        """A restart of PostgreSQL drops its locks."""
        nonlocal session
        while not released.wait(SECONDS_BETWEEN_CHECKS):
            with suppress(driver().Error, DatabaseError):
                if session.closed:
                    session = locked_session(name, shared, 1) or session
                session.execute("")

    if session is None:
        yield False
        return
    Thread(target=keep, name=f"{name}-lock", daemon=True).start()
    try:
        yield True
    finally:
        released.set()
        session.close()


@contextmanager
def hold(name: str, *, shared: bool, seconds: int, error: str) -> Iterator[None]:
    lock = file_lock if connection.vendor == "sqlite" else advisory_lock
    with lock(name, shared, seconds) as held:
        if not held:
            raise ImproperlyConfigured(error)
        yield


def place() -> str:
    if connection.vendor == "sqlite":
        return f"the data folder {settings.DATA_DIR}"
    return f"the database {connection.settings_dict['NAME']}"


@contextmanager
def serving() -> Iterator[None]:
    error = (
        f"Another Tablée is using {place()}. Stop it first. Several can share a site only if all have"
        " the same REDIS_URL: without it, players on one would not see the moves made on another."
    )
    with hold("site", shared=bool(settings.REDIS_URL), seconds=SECONDS_FOR_A_DYING_HOLDER, error=error):
        yield


@contextmanager
def exclusive() -> Iterator[None]:
    error = f"Tablée is running on {place()}. Stop its servers and workers first."
    with hold("site", shared=False, seconds=SECONDS_FOR_A_DYING_HOLDER, error=error), migrating():
        yield


@contextmanager
def migrating() -> Iterator[None]:
    error = f"Another Tablée has been migrating {place()} for an hour. See what holds it up."
    with hold("migration", shared=False, seconds=SECONDS_FOR_A_MIGRATION, error=error):
        yield
