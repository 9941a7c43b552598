from collections.abc import Iterator

import click
from django.apps import apps
from django.db import connection

from config.cli import site
from config.cli.progress import progress
from config.server import database


def file_faults() -> Iterator[str]:
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA integrity_check")
            yield from (f"The database file: {line}" for (line,) in cursor.fetchall() if line != "ok")


def table_faults(total: int) -> Iterator[str]:
    from games.models import Table
    from games.tables.audit import check_table

    with progress("Replaying", total) as advance:
        for table_id in Table.objects.values_list("id", flat=True).iterator():
            try:
                table = Table.objects.get(id=table_id)
                fault = check_table(table) or (table.set_aside and f"It was set aside: {table.set_aside}")
            except (ValueError, TypeError) as error:
                fault = f"Its data can't be read: {error!r}."
            if fault:
                yield f"Table {table_id}: {fault}"
            advance(1)


def mend_ownerless_seats() -> Iterator[str]:
    from core.errors import ApiError
    from games.tables.actions import former_players
    from games.tables.actions.locking import lock_table

    for table_id in list(former_players.unsettled().values_list("id", flat=True)):
        outcome = "It is mended."
        try:
            with lock_table(table_id) as locked:
                former_players.settle(locked)
        except ApiError:
            outcome = "It could not be mended."
        yield f"Table {table_id}: It waited for a player who no longer exists. {outcome}"


@click.command()
def check() -> None:
    """Replay every table against its log. The site may be running.

    It changes nothing, except to free or resign the seat of a player who no longer exists.
    """
    with site.existing():
        database.require_current()
        with database.snapshot():
            total = apps.get_model("games.Table").objects.count()
            faults = [*file_faults(), *table_faults(total)]
        faults += mend_ownerless_seats()
    for fault in faults:
        click.echo(fault)
    if faults:
        raise click.ClickException(f"Tables checked: {total:,}. Faults: {len(faults):,}.")
    click.echo(f"Tables checked: {total:,}. Each agrees with its log.")
