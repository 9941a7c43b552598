"""The threads that do a socket's database work, so that the event loop never waits for it."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from django.db import close_old_connections

from core import rate_limits
from core.errors import ApiError
from games.tables.actions import moves

Answer = TypeVar("Answer")

_readers = ThreadPoolExecutor(2, "socket-reads")
_mover = ThreadPoolExecutor(1, "socket-moves")
_arrived: deque[moves.Attempt] = deque()
_mover_called = False


async def read(question: Callable[..., Answer], *arguments: Any) -> Answer:
    def ask() -> Answer:
        try:
            return question(*arguments)
        finally:
            close_old_connections()

    return await asyncio.get_running_loop().run_in_executor(_readers, ask)


async def move(table_id: str, player_id: str, decision: int, move: Any, seat: int | None) -> int:
    """The table's `seq` once the move is committed."""
    global _mover_called
    loop = asyncio.get_running_loop()
    future: asyncio.Future[moves.Played | Exception] = loop.create_future()

    def settle(outcome: moves.Played | Exception) -> None:
        if not future.cancelled():
            future.set_result(outcome)

    def done(outcome: moves.Played | Exception) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            loop.call_soon_threadsafe(settle, outcome)

    _arrived.append(moves.Attempt(table_id, player_id, decision, move, seat, done))
    if not _mover_called:
        _mover_called = True
        loop.call_soon(_mover.submit, _play_arrived)
    outcome = await future
    if isinstance(outcome, Exception):
        raise outcome
    return outcome.seq


def _play_arrived() -> None:
    global _mover_called
    _mover_called = False
    for _ in range(len(_arrived)):
        attempt = _arrived.popleft()
        try:
            rate_limits.check_rate("move", attempt.player_id)
        except ApiError as error:
            attempt.done(error)
        else:
            moves.queue(attempt)
    # Moves by HTTP may never let the queue empty. Those that arrive meanwhile have called the mover again.
    while moves.play_queued() and not _arrived:
        pass
    close_old_connections()
