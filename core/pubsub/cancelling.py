"""redis-py writes under `asyncio.wait_for`, which can drop a cancellation on Python 3.11."""

import asyncio


def raise_if_cancelled() -> None:
    """Call it after using the layer, before any wait that has no end."""
    if (task := asyncio.current_task()) and task.cancelling():
        raise asyncio.CancelledError
