import asyncio
from collections.abc import Callable, Coroutine
from typing import Any


class SingleTask:
    """A job on the event loop that is started whenever it is given work, and returns when it has none."""

    __slots__ = ("_job", "_task")

    def __init__(self, job: Callable[[], Coroutine[Any, Any, None]]) -> None:
        self._job = job
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        """Unless it is running."""
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._job())
