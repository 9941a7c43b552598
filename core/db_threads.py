"""Runs database reads for async code, so that the event loop never waits for them."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from channels.db import database_sync_to_async

Result = TypeVar("Result")

# By default Channels uses one thread for the whole process, which one slow query would block.
_threads = ThreadPoolExecutor(2, "db")


async def run(function: Callable[..., Result], *arguments: Any) -> Result:
    return await database_sync_to_async(function, thread_sensitive=False, executor=_threads)(*arguments)
