"""Who is connected, and who is looking at which table. Kept in the cache, where it expires."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from django.core.cache import cache

from core.caching import safely
from core.single_task import SingleTask

ONLINE_SECONDS = 75
# A client says that it looks at least every 10 s, and a renewal waits for others to share its write.
LOOKING_SECONDS, LOOKING_RENEWED_AFTER, RENEWALS_GATHERED_FOR = 20, 7, 1
MAX_WAITING_WRITES = 10_000

# The cache may be across a network, and the sockets' loop must never wait for it.
_writer = ThreadPoolExecutor(1, "presence")
_sockets: Counter[str] = Counter()
_renewals: dict[str, int] = {}


def is_online(player_ids: Iterable[str]) -> set[str]:
    """Those of these players who have a socket open."""
    found = safely(cache.get_many, [f"online:{player_id}" for player_id in player_ids])
    return {key.removeprefix("online:") for key in found or ()}


def is_looking(player_id: str, table_id: str) -> bool:
    return bool(safely(cache.get, f"looking:{player_id}:{table_id}"))


def arrive(player_id: str) -> None:
    _refresher.start()
    _sockets[player_id] += 1
    _note_online([player_id])


def depart(player_id: str) -> None:
    _sockets[player_id] -= 1
    if not _sockets[player_id]:
        del _sockets[player_id]
        _later(cache.delete, f"online:{player_id}")


async def _refresh() -> None:
    while _sockets:
        await asyncio.sleep(ONLINE_SECONDS / 2.5)
        _note_online(_sockets)


_refresher = SingleTask(_refresh)


def _note_online(player_ids: Iterable[str]) -> None:
    _later(cache.set_many, {f"online:{player_id}": 1 for player_id in player_ids}, ONLINE_SECONDS)


def note_looking(player_id: str, table_id: str) -> None:
    _later(cache.set, f"looking:{player_id}:{table_id}", 1, LOOKING_SECONDS)


def note_still_looking(player_id: str, table_id: str) -> None:
    if not _renewals:
        asyncio.get_running_loop().call_later(RENEWALS_GATHERED_FOR, _write_renewals)
    _renewals[f"looking:{player_id}:{table_id}"] = 1


def _write_renewals() -> None:
    _later(cache.set_many, _renewals.copy(), LOOKING_SECONDS)
    _renewals.clear()


def note_not_looking(player_id: str, table_id: str) -> None:
    _renewals.pop(f"looking:{player_id}:{table_id}", None)
    _later(cache.delete, f"looking:{player_id}:{table_id}")


def _later(write: Callable[..., Any], *arguments: Any) -> None:
    if _writer._work_queue.qsize() < MAX_WAITING_WRITES:
        _writer.submit(safely, write, *arguments)
