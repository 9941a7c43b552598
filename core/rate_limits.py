"""Rate limits, counted in Redis where there is one, so that all processes share them."""

import logging
import math
import time
from collections.abc import Callable, Sequence
from functools import cache
from ipaddress import ip_address, ip_network
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from limits import RateLimitItem, parse_many
from limits.errors import StorageError
from limits.storage import storage_from_string
from limits.strategies import FixedWindowRateLimiter

from core.errors import ApiError
from core.outages import redis_error
from core.rate_counters import Counters

logger = logging.getLogger(__name__)

REDIS_RETRY_SECONDS = 10
# What `limits` does to count one use, for many keys at once. It gives their counts.
COUNT_MANY = """
local counts = {}
for i, key in ipairs(KEYS) do
    counts[i] = redis.call("incr", key)
    if counts[i] == 1 then redis.call("expire", key, ARGV[1]) end
end
return counts
"""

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


def address_of(request: HttpRequest) -> str:
    """The caller's address, as a key of rates."""
    return network_of(request.META.get("REMOTE_ADDR", ""))


def check_rate(name: str, key: str) -> None:
    """Counts one use of the rate `name`, and raises `RateLimited` if it is one too many."""
    if refusal := count_uses(name, [key])[0]:
        raise refusal


def count_uses(name: str, keys: Sequence[str]) -> list[RateLimited | None]:
    """Counts one use for each key, in one exchange with Redis. Gives a refusal for each that is too many."""
    refusals: list[RateLimited | None] = [None] * len(keys)

    def count(limiter: FixedWindowRateLimiter) -> None:
        for rate in _parsed(settings.RATES[name]):
            allowed = [place for place, refusal in enumerate(refusals) if not refusal]
            counts = _add_one(limiter, [rate.key_for(name, keys[place]) for place in allowed], rate)
            for place, used in zip(allowed, counts, strict=True):
                if used > rate.amount:
                    refusals[place] = _refusal(limiter, rate, name, keys[place])

    _with_limiter(count)
    return refusals


def check_failures(name: str, key: str) -> None:
    """For a rate that counts only failures: raises `RateLimited` if it is used up, and counts nothing."""

    def check(limiter: FixedWindowRateLimiter) -> None:
        for rate in _parsed(settings.RATES[name]):
            if not limiter.test(rate, name, key):
                raise _refusal(limiter, rate, name, key)

    _with_limiter(check)


def _with_limiter(use: Callable[[FixedWindowRateLimiter], None]) -> None:
    global _redis_failed_at
    if not settings.RATE_LIMITS:
        return
    if settings.REDIS_URL and time.monotonic() - _redis_failed_at > REDIS_RETRY_SECONDS:
        try:
            use(_shared(settings.REDIS_URL))
            return
        except (StorageError, redis_error()):
            logger.warning("Redis does not answer: rate limits are counted by each process meanwhile")
            _redis_failed_at = time.monotonic()
    use(_local)


def _add_one(limiter: FixedWindowRateLimiter, counters: list[str], rate: RateLimitItem) -> list[int]:
    storage: Any = limiter.storage
    seconds = rate.get_expiry()
    if limiter is _local or len(counters) < 2:
        return [storage.incr(counter, seconds) for counter in counters]
    keys = map(storage.prefixed_key, counters)
    return list(storage.get_connection().eval(COUNT_MANY, len(counters), *keys, seconds))


def _refusal(limiter: FixedWindowRateLimiter, rate: RateLimitItem, name: str, key: str) -> RateLimited:
    return RateLimited(limiter.get_window_stats(rate, name, key).reset_time - time.time())


@cache
def _parsed(rates: str) -> list[RateLimitItem]:
    return parse_many(rates)


@cache
def _shared(url: str) -> FixedWindowRateLimiter:
    storage = storage_from_string(url, wrap_exceptions=True, **settings.REDIS_TIMEOUTS)
    return FixedWindowRateLimiter(storage)
