"""Compares what a server's sockets hold with the database, to find the changes that no message tells of."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sized
from typing import TypeVar

from core import db_threads
from core.outages import is_outage

logger = logging.getLogger(__name__)

Found = TypeVar("Found")

CHECKED_AT_ONCE = 500


async def repeat(check: Callable[[], Awaitable[None]], seconds: float, *, while_any: Sized) -> None:
    """A check begins every `seconds`. After a slow one, the database still gets a pause."""
    pause, clock = seconds, asyncio.get_running_loop().time
    while while_any:
        await asyncio.sleep(pause)
        began = clock()
        await check()
        pause = max(seconds - (clock() - began), seconds / 4)


async def read_in_batches(
    query: Callable[[list[str]], Found], ids: list[str]
) -> AsyncIterator[tuple[list[str], Found | None]]:
    """Each batch of ids, with what `query` found, or None if it failed."""
    for first in range(0, len(ids), CHECKED_AT_ONCE):
        batch, found = ids[first : first + CHECKED_AT_ONCE], None
        try:
            found = await db_threads.run(query, batch)
        except Exception as error:
            if not is_outage(error):
                logger.exception("Open sockets could not be checked against the database")
        yield batch, found
