"""A pool of one process, which starts at the first call and ends when it is idle.

`ProcessPoolExecutor` would leave a helper process running, import the whole server again in its child, and
refuse to start in a process of `celery worker`.
"""

import copyreg
import logging
import pickle
import subprocess
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, SimpleQueue
from random import SystemRandom
from threading import Lock, Thread, Timer
from typing import TypeVar, TypeVarTuple

from msgspec import UnsetType

from core import low_priority

logger = logging.getLogger(__name__)

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")
Call = tuple[bytes, Future[bytes]]

IDLE_SECONDS = 30.0
# A child that is late is killed after this long. On a busy machine, it may only be slow to start.
GRACE_SECONDS = 10.0

copyreg.pickle(SystemRandom, lambda _: (SystemRandom, ()))  # It has no state, and refuses to be pickled.
copyreg.pickle(UnsetType, lambda _: (UnsetType, ()))  # Else pickle looks for UNSET in every module: 1 ms.


class ChildFailed(Exception):
    pass


class Pool:
    """Its calls wait for each other, so work of another length needs a pool of its own."""

    def __init__(self, name: str, *, patience: float) -> None:
        self.name, self.patience = name, patience
        self._calls: SimpleQueue[Call] = SimpleQueue()
        self._thread: Thread | None = None
        self._starting = Lock()
        self._child: subprocess.Popen[bytes] | None = None
        self._busy_since: float | None = None

    def run(self, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """`function(*arguments)`, which must be pure, and whose module must import no Django.

        If the child fails, or has not answered in `patience` seconds, the function is called in this thread.
        So the caller sees no error but the function's own.
        """
        since = self._busy_since
        if since is None or time.monotonic() - since < self.patience:
            call = pickle.dumps((function, arguments))
            try:
                result: Result = pickle.loads(self._ask(call))
                return result
            except (ChildFailed, TimeoutError) as error:
                logger.warning("The process for %s gave no answer, so they run here: %r", self.name, error)
        return function(*arguments)

    def _ask(self, call: bytes) -> bytes:
        answer: Future[bytes] = Future()
        self._calls.put((call, answer))
        with self._starting:
            if not self._thread:
                self._thread = Thread(target=self._pass_calls_on, name=self.name, daemon=True)
                self._thread.start()
        try:
            return answer.result(self.patience)
        except TimeoutError:
            if not answer.cancel():
                timer = Timer(GRACE_SECONDS, self._kill_if_still_on, [answer])
                timer.daemon = True
                timer.start()
            raise

    def _kill_if_still_on(self, answer: Future[bytes]) -> None:
        if (child := self._child) and not answer.done():
            child.kill()

    def _pass_calls_on(self) -> None:
        """In a thread, because a pipe has no timeout on Windows."""
        while True:
            try:
                call, answer = self._calls.get(timeout=IDLE_SECONDS if self._child else None)
            except Empty:
                self._end_child()
                continue
            self._busy_since = time.monotonic()
            if answer.set_running_or_notify_cancel():
                try:
                    answer.set_result(self._exchange(call))
                except Exception as error:
                    self._end_child()
                    answer.set_exception(ChildFailed(repr(error)))
            self._busy_since = None

    def _exchange(self, call: bytes) -> bytes:
        if not self._child or self._child.poll() is not None:
            self._end_child()
            self._child = low_priority.start("core.thinking.child", self.name, stdout=subprocess.PIPE)
        assert self._child.stdin
        assert self._child.stdout
        pickle.dump(call, self._child.stdin)
        self._child.stdin.flush()
        answer = pickle.load(self._child.stdout)
        if not isinstance(answer, bytes):
            raise RuntimeError(answer)
        return answer

    def _end_child(self) -> None:
        child, self._child = self._child, None
        if child:
            with suppress(OSError), child:  # This closes its pipes, and waits for it.
                child.kill()
