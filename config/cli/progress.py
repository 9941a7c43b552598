import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

SECONDS_BETWEEN_LINES = 5


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Shows a bar on a terminal, else a line every few seconds. Yields a function that advances it."""
    if sys.stderr.isatty():
        with click.progressbar(length=total, label=label, file=sys.stderr) as bar:
            yield bar.update
        return
    done, printed_at = 0, time.monotonic()

    def advance(amount: int) -> None:
        nonlocal done, printed_at
        done += amount
        if time.monotonic() - printed_at > SECONDS_BETWEEN_LINES:
            printed_at = time.monotonic()
            click.echo(f"{label}: {done:,} of {total:,}", err=True)

    yield advance
