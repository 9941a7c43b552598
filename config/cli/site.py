"""What every command does first, and how it fails: with one line that names the cause."""

import gc
import signal
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click
import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError, connection, connections

from config.server import database, locks

DAMAGED = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}


@contextmanager
def opened(*, with_database: bool = True) -> Iterator[None]:
    try:
        gc.set_threshold(20_000, 10, 10)  # Frequent collections slow both the start and the moves.
        django.setup()
        gc.freeze()  # What is loaded by now lives to the end, so the collector need not walk it.
        if with_database:
            database.check_connection()
        yield
    except ImproperlyConfigured as error:
        raise click.ClickException(str(error)) from None
    except DatabaseError as error:
        reason = str(error).partition("\n")[0].rstrip(".")
        if getattr(error.__cause__, "sqlite_errorcode", None) in DAMAGED:
            reason += ". Its database is damaged: bring a backup back with 'tablee restore --replace PATH'"
        raise click.ClickException(f"Can't use {locks.location()}: {reason}.") from None
    finally:
        for used in connections.all(initialized_only=True) if settings.configured else []:
            used.close()


def require_existing() -> None:
    """Without this, a mistyped TABLEE_DATA_DIR would look like a healthy, empty site."""
    no_file = connection.vendor == "sqlite" and not connection.settings_dict["NAME"].exists()
    if no_file or "django_migrations" not in connection.introspection.table_names():
        raise click.ClickException(
            f"There is no site in {locks.location()}. Give this command the settings that the server has."
        )


@contextmanager
def until_stopped() -> Iterator[None]:
    """For a command that runs until Ctrl-C or SIGTERM, and then exits with status 0."""
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
    with suppress(KeyboardInterrupt), opened(with_database=False):
        yield
    click.echo("Tablée has stopped.")
