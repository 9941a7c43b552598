from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

import click

from config.backups import archive, restoring, saving
from config.cli import site
from config.cli.progress import progress
from config.server import locks, shared_key


@contextmanager
def open_site(doing: str) -> Iterator[None]:
    try:
        with site.opened():
            yield
    except archive.BackupError as error:
        raise click.ClickException(str(error)) from None
    except OSError as error:
        raise click.ClickException(f"Can't {doing}: {error.strerror}.") from None


def summary(manifest: archive.Manifest) -> str:
    players, tables = (manifest.tables[name].rows for name in ("accounts_player", "games_table"))
    return f"players: {players:,}, tables: {tables:,}"


@click.command()
@click.argument("path", type=click.Path(path_type=Path), default=".")
@click.option("--replace", is_flag=True, help="Write over PATH if it exists.")
def backup(path: Path, replace: bool) -> None:
    """Save the whole site, keys included, in one file. The site may be running.

    PATH is the file to write, or a folder in which to write one named after the time.
    A new name with no extension is taken for a folder. It is the current folder if left out.
    """
    path = path.expanduser()
    with open_site(f"write the backup to {path}"):
        site.require_existing()
        if not (path.suffix or path.exists()):
            path.mkdir(mode=0o700)
        if path.is_dir():
            path /= f"tablee-{datetime.now().astimezone():%Y-%m-%d-%H%M%S}.zip"
        if path.exists() and not replace:
            raise click.ClickException(f"{path} exists. Choose another name, or add --replace.")
        with locks.migrating():
            shared_key.adopt()
        manifest = saving.save(path, progress)
    click.echo(f"Saved the site in {path} ({summary(manifest)}). Keep it private: it holds the site's keys.")


@click.command()
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@click.option("--replace", is_flag=True, help="Restore over an existing site, of which a copy is kept.")
def restore(path: Path, replace: bool) -> None:
    """Bring a site back from a backup. Its servers and workers must be stopped.

    With DATABASE_URL set, the site goes into PostgreSQL, wherever the backup came from.
    """
    with open_site(f"restore {path}"), archive.opened(path) as opened:
        former = restoring.restore(opened, progress, replace=replace)
    made = opened.manifest.created_at.astimezone()
    click.echo(
        f"Restored the site of {made:%Y-%m-%d %H:%M} into {locks.location()} ({summary(opened.manifest)})."
    )
    if former:
        click.echo(f"The site that was there is kept in {former}.")
