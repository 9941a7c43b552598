"""Background work shares one interpreter with requests, so it sleeps to leave them most of it."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def low_priority(rest: float, longest: float = math.inf) -> Iterator[None]:
    """Afterwards, sleeps `rest` seconds for each second of processor time that the block took."""
    began = time.thread_time()
    yield
    time.sleep(min((time.thread_time() - began) * rest, longest))
