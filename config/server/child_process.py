"""Long work runs in a child process of low priority. It takes no time from moves, and its memory comes back.

A server or a worker has at most one, which ends with it.
"""

import _thread
import os
import signal
import subprocess
from threading import Thread
from typing import Any

from django.conf import settings

from core import low_priority

SECONDS_TO_STOP = 3

_child: subprocess.Popen[bytes] | None = None


def is_running() -> bool:
    return _child is not None and _child.poll() is None


def start(module: str, *arguments: str) -> None:
    global _child
    stop()
    env = os.environ | {"TABLEE_DATA_DIR": str(settings.DATA_DIR)}
    _child = low_priority.start(module, *arguments, stdout=subprocess.DEVNULL, env=env)


def stop() -> None:
    if _child and _child.stdin:
        _child.stdin.close()
        try:
            _child.wait(SECONDS_TO_STOP)
        except subprocess.TimeoutExpired:
            _child.kill()


def end_with_parent() -> None:
    """For the child. It gets one KeyboardInterrupt when its parent stops it, or dies, even by kill -9."""

    def interrupt(*_: Any) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)  # A second one would cut its cleaning short.
        raise KeyboardInterrupt

    def wait_for_parent() -> None:
        os.read(0, 1)
        _thread.interrupt_main(signal.SIGTERM)

    signal.signal(signal.SIGTERM, interrupt)
    Thread(target=wait_for_parent, name="parent", daemon=True).start()
