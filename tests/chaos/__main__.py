import asyncio
import resource
import shutil
import tempfile
import time
from functools import partial
from pathlib import Path

import click

from tests.chaos.run import ChaosRun
from tests.services import sites

SIZES = {"large": partial(sites.large, durable=True), "embedded": sites.embedded}


@click.command(context_settings={"show_default": True})
@click.option("--tables", default=200, help="Tables in play at any time.")
@click.option("--kills", default=100, help="Kills for each size.")
@click.option("--seed", default=1)
@click.option("--size", "sizes", type=click.Choice(list(SIZES)), multiple=True, default=list(SIZES))
def main(tables, kills, seed, sizes):
    """Play games while the site is killed at random, and report anything lost, doubled or stuck."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    folder, found = Path(tempfile.mkdtemp(prefix="tablee-chaos-")), 0
    for size in sizes:
        began = time.monotonic()
        with SIZES[size](folder / size) as site:
            run = ChaosRun(site, tables=tables, kills=kills, seed=seed, longest_pause=4, report=click.echo)
            counts, faults = asyncio.run(run.run())
        click.echo(f"\n{size}: {tables} tables at a time, seed {seed}, {time.monotonic() - began:.0f} s")
        for name, number in [*sorted(counts.items()), ("faults", len(faults))]:
            click.echo(f"{number:>9,} {name}")
        click.echo("\n".join(faults[:50]))
        found += len(faults)
    if found:
        raise click.ClickException(f"{found} faults. The logs are in {folder}.")
    shutil.rmtree(folder)


main()
