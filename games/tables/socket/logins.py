"""Closes the sockets of a login that a command has revoked, such as `tablee reset-password`.

With no Redis, no message from another process reaches the server, so it asks the database.
"""

from collections import Counter

from django.conf import settings

from accounts import credentials
from core import pubsub
from core.single_task import SingleTask
from games.tables.socket import checking

SECONDS_BETWEEN_CHECKS = 8

_sockets: Counter[str] = Counter()
_checker = SingleTask(lambda: checking.repeat(_close_revoked, SECONDS_BETWEEN_CHECKS, while_any=_sockets))


def note_opened(credential_id: str) -> None:
    _sockets[credential_id] += 1
    if not settings.REDIS_URL:
        _checker.start()


def note_closed(credential_id: str) -> None:
    _sockets[credential_id] -= 1
    if not _sockets[credential_id]:
        del _sockets[credential_id]


async def _close_revoked() -> None:
    async for _ids, revoked in checking.read_in_batches(_revoked_among, list(_sockets)):
        pubsub.publish((credential_id, pubsub.CLOSE) for credential_id in revoked or ())


def _revoked_among(ids: list[str]) -> set[str]:
    usable = credentials.usable().filter(id__in=ids)
    if usable.count() == len(ids):  # Counting reads one row, and nearly always finds them all.
        return set()
    return set(ids).difference(usable.values_list("id", flat=True))
