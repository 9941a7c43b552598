"""Rate limits, counted in Redis where there is one, so that all processes share them."""

import logging
import math
import time
from functools import cache

from django.conf import settings
from limits import RateLimitItem, parse_many
from limits.errors import StorageError
from limits.storage import storage_from_string
from limits.strategies import FixedWindowRateLimiter

from accounts.counters import Counters
from accounts.refusals import Refusal

logger = logging.getLogger(__name__)

RATES = {
    # For each network address.
    "guest": "60/minute; 500/day",
    "wrong_invite": "60/minute; 500/day",
    "wrong_code": "30/minute; 300/day",
    "signup": "90/minute; 500/day",
    "login": "120/minute; 2000/day",
    # For each username: from one network address, and from all of them.
    "wrong_password": "10/10 minutes",
    "wrong_password_anywhere": "50/hour",
    # For each e-mail address.
    "letter": "5/hour; 15/day",
    # For each pair of players.
    "friend_request_to_one": "5/day",
    # For each player.
    "friend_request": "60/minute; 300/day",
    "profile": "60/minute",
    "new_code": "20/minute; 100/day",
    "password_change": "10/10 minutes",
    "export": "10/hour",
    "table": "30/minute; 500/day",
    "invitation": "30/minute; 300/day",
    "table_change": "120/minute",
    "move": "600/minute",
    "hint": "60/minute",
    "message": "20/minute; 500/day",
    "report": "20/hour",
    "review": "10/minute; 200/day",
    "socket": "120/minute",
    "notice_settings": "60/minute",
    "notice_test": "6/minute; 50/day",
}
REDIS_RETRY_SECONDS = 10

_local = FixedWindowRateLimiter(Counters())
_redis_failed_at = -math.inf


def spend(name: str, key: str) -> None:
    """Counts one use, and refuses it if it is one too many."""
    _count(name, key, spending=True)


def check(name: str, key: str) -> None:
    """Refuses if no use is left, without counting one. For limits that count failures alone."""
    _count(name, key, spending=False)


def _count(name: str, key: str, *, spending: bool) -> None:
    global _redis_failed_at
    if not settings.RATE_LIMITS:
        return
    if settings.REDIS_URL and time.monotonic() - _redis_failed_at > REDIS_RETRY_SECONDS:
        try:
            _count_in(_shared(settings.REDIS_URL), name, key, spending)
            return
        except StorageError:
            logger.warning("Redis does not answer: rate limits are counted by each process meanwhile")
            _redis_failed_at = time.monotonic()
    _count_in(_local, name, key, spending)


def _count_in(limiter: FixedWindowRateLimiter, name: str, key: str, spending: bool) -> None:
    for rate in _parsed(RATES[name]):
        if not (limiter.hit if spending else limiter.test)(rate, name, key):
            raise too_fast(limiter.get_window_stats(rate, name, key).reset_time - time.time())


def too_fast(seconds: float) -> Refusal:
    wait = max(1, math.ceil(seconds))
    unit, size = ("h", 3600) if wait > 5400 else ("min", 60) if wait > 90 else ("s", 1)
    delay = f"{math.ceil(wait / size)} {unit}"
    return Refusal(
        "rate_limited",
        en=f"That’s too many in a row. Try again in {delay}.",
        fr=f"Ça fait trop d’un coup. Réessaie dans {delay}.",
        retry_after=wait,
    )


@cache
def _parsed(rates: str) -> list[RateLimitItem]:
    return parse_many(rates)


@cache
def _shared(url: str) -> FixedWindowRateLimiter:
    storage = storage_from_string(url, wrap_exceptions=True, **settings.REDIS_TIMEOUTS)
    return FixedWindowRateLimiter(storage)
