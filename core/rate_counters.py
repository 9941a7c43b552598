"""The rate limits' counters, in this process.

The memory storage of `limits` starts a thread that walks every counter each 10 ms, while moves wait.
"""

import threading
import time

from limits.storage import Storage

SWEEP_SECONDS = 60


class Counters(Storage):
    base_exceptions = ValueError

    def __init__(self) -> None:
        super().__init__()
        self.windows: dict[str, tuple[int, float]] = {}  # A count, and when it lapses.
        self._lock = threading.Lock()
        self._swept_at = 0.0

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        with self._lock:
            now = time.time()
            if abs(now - self._swept_at) > SWEEP_SECONDS:
                self._swept_at = now
                self.windows = {name: window for name, window in self.windows.items() if window[1] > now}
            count, end = self._window(key)
            self.windows[key] = (count + amount, end if count else now + expiry)
            return count + amount

    def get(self, key: str) -> int:
        return self._window(key)[0]

    def get_expiry(self, key: str) -> float:
        return self._window(key)[1]

    def check(self) -> bool:
        return True

    def reset(self) -> None:
        with self._lock:
            self.windows = {}

    def clear(self, key: str) -> None:
        with self._lock:
            self.windows.pop(key, None)

    def _window(self, key: str) -> tuple[int, float]:
        now = time.time()
        count, end = self.windows.get(key, (0, now))
        return (count, end) if end > now else (0, now)
