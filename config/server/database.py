"""Migrates the database, one process at a time, and reads consistent snapshots of it."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from config.server import locks, safety_copies, site_key

Migration = tuple[str, str]
NEW_SITE = (
    "Making a new, empty site in {location}. If you already have one, stop this,"
    " and start it again as the usual user, with the usual settings."
)


def check_connection() -> None:
    """Fails at once with the cause. The pool would wait, then say only that it has no connection."""
    if connection.vendor == "postgresql":
        locks.connect_without_pool().close()


def require_unicode() -> None:
    """For a database that is about to be written. One in another encoding can still be backed up."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SHOW server_encoding")
            (encoding,) = cursor.fetchone()
        if encoding != "UTF8":
            raise ImproperlyConfigured(
                f"The encoding of {locks.location()} is {encoding}, which can't hold every name."
                " Make one with 'createdb --encoding=UTF8 --template=template0'."
                " 'tablee backup' and 'tablee restore' move a site."
            )


def known_migrations(loader: MigrationLoader) -> set[Migration]:
    squashed = {tuple(old) for migration in loader.disk_migrations.values() for old in migration.replaces}
    return {(app, name) for app, name in {*loader.disk_migrations, *squashed}}


def refuse_newer(loader: MigrationLoader) -> None:
    unknown = set(loader.applied_migrations) - known_migrations(loader)
    if newer := sorted(".".join(key) for key in unknown if key[0] in loader.migrated_apps):
        raise ImproperlyConfigured(
            f"This site was last used by a newer Tablée (it has the migration {newer[0]})."
            " Upgrade, or restore a backup from before."
        )


def require_current() -> None:
    """For a command that reads the site, and must not migrate it."""
    executor = MigrationExecutor(connection)
    refuse_newer(executor.loader)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        raise ImproperlyConfigured(
            f"The site in {locks.location()} is from an older Tablée. Start 'tablee serve' to upgrade it."
        )


def copy_sqlite() -> Path:
    path = safety_copies.new_path("migration", ".sqlite3")
    path.touch(mode=0o600)
    try:
        with closing(sqlite3.connect(path)) as copy:
            connection.connection.backup(copy)
    except sqlite3.Error as error:
        path.unlink(missing_ok=True)
        raise ImproperlyConfigured(f"Can't copy the database to {path} before upgrading: {error}.") from None
    return path


def migrate() -> None:
    require_unicode()
    with locks.migrating():
        executor = MigrationExecutor(connection)
        refuse_newer(executor.loader)
        site_key.load()
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            if executor.loader.applied_migrations:
                kept = f" A copy is kept for {safety_copies.KEPT.days} days as"
                kept = f"{kept} {copy_sqlite()}." if connection.vendor == "sqlite" else ""
                print(f"Upgrading the database.{kept}", file=sys.stderr)
            else:
                print(NEW_SITE.format(location=locks.location()), file=sys.stderr)
            call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    connection.close()


def checkpoint() -> None:
    """Moves SQLite's journal into the database file, so that the file alone holds the whole site."""
    if connection.vendor == "sqlite":
        with closing(connection), connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")


@contextmanager
def snapshot() -> Iterator[None]:
    """A transaction that sees no later change and blocks no writer."""
    connection.ensure_connection()
    if connection.vendor == "sqlite":
        connection.transaction_mode = "DEFERRED"  # type: ignore[attr-defined]
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            if connection.vendor == "postgresql":
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield
    finally:
        connection.close()  # The next connection has the usual mode.
