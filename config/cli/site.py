"""What every command does first, and how it fails: with one line that names the cause."""

import gc
import signal
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click
import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError, connections

from config import data_folder
from config.server import database, known_sites, locks

DAMAGED = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
DISK_FAULTS = {sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY}


@contextmanager
def opened(*, with_database: bool = True) -> Iterator[None]:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that drafts are removed, as on Ctrl-C.
    try:
        gc.set_threshold(10_000)  # Frequent collections slow both the start and the moves.
        if settings.DATABASES["default"]["ENGINE"] == "config.server.sqlite":
            # DRF imports psycopg if it can, which takes 9 MB.
            sys.modules.setdefault("psycopg", None)  # type: ignore[arg-type]
        django.setup()
        gc.freeze()  # What is loaded by now lives to the end, so the collector need not walk it.
        if with_database:
            database.check_connection()
        yield
    except ImproperlyConfigured as error:
        raise click.ClickException(str(error)) from None
    except DatabaseError as error:
        reason = str(error).partition("\n")[0].rstrip(".")
        code = getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF  # Without its extended part.
        if code in DISK_FAULTS:
            reason += ". Its disk may be full or read-only, or this user may not write there"
        elif code in DAMAGED:
            reason += ". Its database is damaged: bring a backup back with 'tablee restore --replace PATH'"
            reason += f". {known_sites.describe_last_backup().rstrip('.')}"
        raise click.ClickException(f"Can't use {locks.location()}: {reason}.") from None
    finally:
        for used in connections.all(initialized_only=True) if settings.configured else []:
            used.close()


@contextmanager
def existing() -> Iterator[None]:
    """Without this, a mistyped TABLEE_DATA_DIR would look like a healthy, empty site."""
    with opened(), data_folder.kept_private(settings.DATA_DIR):
        known_sites.refuse_lost_site()
        if not known_sites.site_exists():
            raise click.ClickException(
                f"There is no site in {locks.location()}. Give this command the user and the settings that"
                " the server has, or make a site with 'tablee serve'."
            )
        try:
            yield
        finally:
            if settings.REDIS_URL:
                from core import pubsub  # It needs Django to be set up.

                pubsub.stop()  # Or the process would end before its messages, such as a logout, have left.


@contextmanager
def until_stopped() -> Iterator[None]:
    """For a command that runs until Ctrl-C or SIGTERM, and then exits with status 0."""
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell starts background jobs without it.
    with suppress(KeyboardInterrupt), opened(with_database=False):
        yield
    click.echo("Tablée has stopped.")
