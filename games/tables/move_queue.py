"""The one queue that players' moves pass through, whether they come by HTTP or by socket."""

import asyncio
import atexit
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, suppress
from queue import Empty, SimpleQueue

from django.db import Error, connection

from core import rate_limits
from games.tables import lock_waits
from games.tables.actions.moves import MoveRequest, PlayedMove, play_batch
from games.tables.store import TableBusy

BATCH_SIZE = 64
SHORTEST_RETRY, LONGEST_RETRY = 0.005, 0.1
# Taking a connection from PostgreSQL's pool costs a round trip, so it is kept while moves keep coming.
IDLE_SECONDS = 0.5


class QueuedMove:
    def __init__(self, request: MoveRequest, on_done: Callable[[], object] = lambda: None) -> None:
        self.request, self.on_done = request, on_done
        self.queued_at = time.monotonic()
        self.outcome: PlayedMove | Exception | None = None
        # Both are set once it has found its table locked.
        self.longest_wait: float | None = None
        self.waiting: ExitStack | None = None

    def finish(self, outcome: PlayedMove | Exception) -> None:
        if self.waiting:
            self.waiting.close()
        self.outcome = outcome
        with suppress(RuntimeError):  # Its event loop has closed.
            self.on_done()

    def result(self) -> PlayedMove:
        if isinstance(self.outcome, Exception):
            raise self.outcome
        assert self.outcome is not None
        return self.outcome


class MoveQueue:
    """Moves that wait together share a transaction, and so one sync of the disk.

    One thread at a time plays the oldest moves, whoever sent them. Each goes on until its own move is done.
    The queue has a thread of its own, for moves whose sender can't wait.
    """

    def __init__(self) -> None:
        self._waiting: deque[QueuedMove] = deque()
        self._batch_ended = threading.Condition()
        self._playing = False
        self._for_thread: SimpleQueue[QueuedMove | None] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._starting = threading.Lock()

    def play(self, request: MoveRequest) -> PlayedMove:
        """Returns once the move is committed, or raises why it was refused."""
        move = QueuedMove(request)
        self._waiting.append(move)
        self._play_until_done(move)
        with self._batch_ended:  # It may be waiting for its table, outside the queue.
            self._batch_ended.wait_for(lambda: move.outcome)
        return move.result()

    async def play_async(self, request: MoveRequest) -> PlayedMove:
        """The same, without blocking the event loop. The move is played even if its sender disconnects."""
        loop, done = asyncio.get_running_loop(), asyncio.Event()
        move = QueuedMove(request, lambda: loop.call_soon_threadsafe(done.set))
        self._play_in_background(move)
        await done.wait()
        return move.result()

    def stop(self) -> None:
        """Waits for the queue's thread to play its moves and close its connection. A new move restarts it."""
        with self._starting:
            if self._thread:
                self._for_thread.put(None)
                self._thread.join()
                self._thread = None

    def _play_in_background(self, move: QueuedMove) -> None:
        self._waiting.append(move)
        self._for_thread.put(move)
        with self._starting:
            if not self._thread:
                self._thread = threading.Thread(target=self._run_thread, name="moves", daemon=True)
                self._thread.start()

    def _run_thread(self) -> None:
        while move := self._next_for_thread():
            if not move.outcome:
                self._play_until_done(move)
                if connection.errors_occurred:
                    self._release_connection()
        connection.close()

    def _next_for_thread(self) -> QueuedMove | None:
        try:
            return self._for_thread.get(timeout=IDLE_SECONDS)
        except Empty:
            self._release_connection()
            return self._for_thread.get()

    def _release_connection(self) -> None:
        """To PostgreSQL's pool, which replaces a broken one. SQLite's stays open."""
        if connection.vendor == "postgresql":
            with suppress(Error):  # The thread must go on.
                connection.close()

    def _play_until_done(self, mine: QueuedMove) -> None:
        while batch := self._take_batch(mine):
            try:
                self._play(batch)
            except Exception as error:  # Other threads wait for these outcomes.
                for move in batch:
                    if not move.outcome:
                        move.finish(error)
            finally:
                with self._batch_ended:
                    self._playing = False
                    self._batch_ended.notify_all()

    def _take_batch(self, mine: QueuedMove) -> list[QueuedMove]:
        with self._batch_ended:
            self._batch_ended.wait_for(lambda: mine.outcome or not self._playing)
            if mine.outcome or not self._waiting:
                return []
            self._playing = True
            return [self._waiting.popleft() for _ in range(min(len(self._waiting), BATCH_SIZE))]

    def _play(self, batch: list[QueuedMove]) -> None:
        self._refuse_too_many([move for move in batch if not move.waiting])
        allowed = [move for move in batch if not move.outcome]
        outcomes = play_batch([move.request for move in allowed]) if allowed else []
        for move, outcome in zip(allowed, outcomes, strict=True):
            waited = time.monotonic() - move.queued_at
            if isinstance(outcome, TableBusy) and waited < self._longest_wait(move):
                self._retry(move, min(max(waited / 2, SHORTEST_RETRY), LONGEST_RETRY))
            else:
                move.finish(outcome)

    def _refuse_too_many(self, moves: list[QueuedMove]) -> None:
        refusals = rate_limits.count_uses("move", [move.request.player_id for move in moves])
        for move, refusal in zip(moves, refusals, strict=True):
            if refusal:
                move.finish(refusal)

    def _longest_wait(self, move: QueuedMove) -> float:
        if move.longest_wait is None:
            move.waiting = ExitStack()
            move.longest_wait = move.waiting.enter_context(lock_waits.allowed_seconds())
        return move.longest_wait

    def _retry(self, move: QueuedMove, seconds: float) -> None:
        """The move waits outside the queue, so that moves at other tables go on."""
        timer = threading.Timer(seconds, self._play_in_background, [move])
        timer.daemon = True
        timer.start()


move_queue = MoveQueue()
atexit.register(move_queue.stop)
