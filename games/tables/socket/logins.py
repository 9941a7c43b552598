"""Closes the sockets of a login that a command has revoked, such as `tablee reset-password`.

With no Redis, no message from another process reaches the server, so it asks the database.
"""

import asyncio
import logging
from collections import Counter

from django.conf import settings

from accounts import credentials
from core import db_threads, pubsub
from core.outages import is_outage

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_CHECKS = 8
CHECKED_AT_ONCE = 500

_sockets: Counter[str] = Counter()
_checker: asyncio.Task[None] | None = None


def note_opened(credential_id: str) -> None:
    global _checker
    _sockets[credential_id] += 1
    if not settings.REDIS_URL and (_checker is None or _checker.done()):
        _checker = asyncio.create_task(_keep_checking())


def note_closed(credential_id: str) -> None:
    _sockets[credential_id] -= 1
    if not _sockets[credential_id]:
        del _sockets[credential_id]


async def _keep_checking() -> None:
    while _sockets:
        await asyncio.sleep(SECONDS_BETWEEN_CHECKS)
        ids = list(_sockets)
        try:
            for first in range(0, len(ids), CHECKED_AT_ONCE):
                await db_threads.run(_close_revoked, ids[first : first + CHECKED_AT_ONCE])
        except Exception as error:
            if not is_outage(error):
                logger.exception("The logins of open sockets could not be checked")


def _close_revoked(ids: list[str]) -> None:
    usable = credentials.usable().filter(id__in=ids)
    if usable.count() < len(ids):  # Counting reads one row, and nearly always finds them all.
        for credential_id in set(ids).difference(usable.values_list("id", flat=True)):
            pubsub.close_sockets(credential_id)
