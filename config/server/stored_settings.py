"""Says when a process must read the settings that are in the database, such as the host's choices.

With Redis there are other processes, so each reads them every two seconds. Unlike a message, that can't be
lost, and works in a forked worker too.
"""

import asyncio
import time
from contextlib import suppress

from django.conf import settings
from django.db import Error
from django.dispatch import Signal

from config.server import identity
from core import db_threads

SECONDS = 2

loading = Signal()
_read_at = float("-inf")


def load_at_start() -> None:
    """For a server, a worker or a command. A copy stays silent until it starts again after `go-live`."""
    found = identity.read()
    settings.IS_COPY = bool(found and found.is_copy)
    loading.send(None)


def refresh_if_due() -> None:
    """A worker calls it before each task."""
    global _read_at
    if time.monotonic() - _read_at >= SECONDS:
        _refresh()
        _read_at = time.monotonic()


async def keep_refreshing() -> None:
    while True:
        await asyncio.sleep(SECONDS)
        await db_threads.run(_refresh)


def _refresh() -> None:
    with suppress(Error):  # While the database is away, the last ones hold.
        loading.send(None)
