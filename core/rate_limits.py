"""Rate limits, counted in Redis where there is one, so that all processes share them."""

import logging
import math
import time
from functools import cache
from ipaddress import ip_address, ip_network

from django.conf import settings
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from limits import RateLimitItem, parse_many
from limits.errors import StorageError
from limits.storage import storage_from_string
from limits.strategies import FixedWindowRateLimiter

from core.errors import ApiError
from core.rate_counters import Counters

logger = logging.getLogger(__name__)

REDIS_RETRY_SECONDS = 10

_local = FixedWindowRateLimiter(Counters())
_redis_failed_at = -math.inf


class RateLimited(ApiError):
    def __init__(self, seconds: float) -> None:
        wait = max(1, math.ceil(seconds))
        unit, size = ("h", 3600) if wait > 5400 else ("min", 60) if wait > 90 else ("s", 1)
        delay = f"{math.ceil(wait / size)} {unit}"
        message = format_lazy(_("That’s too many in a row. Try again in {delay}."), delay=delay)
        super().__init__("rate_limited", message, retry_after=wait)


def network_of(address: str) -> str:
    """The key of a rate that is counted by address. For IPv6 it is the /64, since one home has them all."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    if parsed.version == 4:
        return address
    return str(parsed.ipv4_mapped or ip_network(f"{address}/64", strict=False))


def check_rate(name: str, key: str) -> None:
    """Counts one use of the rate `name`, and raises `RateLimited` if it is one too many."""
    _count(name, key, counting=True)


def check_failures(name: str, key: str) -> None:
    """For a rate that counts only failures: raises `RateLimited` if it is used up, and counts nothing."""
    _count(name, key, counting=False)


def _count(name: str, key: str, *, counting: bool) -> None:
    global _redis_failed_at
    if not settings.RATE_LIMITS:
        return
    if settings.REDIS_URL and time.monotonic() - _redis_failed_at > REDIS_RETRY_SECONDS:
        try:
            _count_in(_shared(settings.REDIS_URL), name, key, counting)
            return
        except StorageError:
            logger.warning("Redis does not answer: rate limits are counted by each process meanwhile")
            _redis_failed_at = time.monotonic()
    _count_in(_local, name, key, counting)


def _count_in(limiter: FixedWindowRateLimiter, name: str, key: str, counting: bool) -> None:
    for rate in _parsed(settings.RATES[name]):
        if not (limiter.hit if counting else limiter.test)(rate, name, key):
            raise RateLimited(limiter.get_window_stats(rate, name, key).reset_time - time.time())


@cache
def _parsed(rates: str) -> list[RateLimitItem]:
    return parse_many(rates)


@cache
def _shared(url: str) -> FixedWindowRateLimiter:
    storage = storage_from_string(url, wrap_exceptions=True, **settings.REDIS_TIMEOUTS)
    return FixedWindowRateLimiter(storage)
