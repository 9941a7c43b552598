"""Records notices, in the transaction of their cause."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any, NamedTuple

import msgspec
from django.utils import timezone

from accounts.live import push
from accounts.notices.models import Notice
from accounts.sql import upsert_notices

# In a live game, most turns are played before this has passed.
SETTLE = timedelta(seconds=2)


class NoticeMessage(msgspec.Struct, tag="notice"):
    """Fetch the notices and their settings again. A `table` message can mean the same."""


class News(NamedTuple):
    player_id: str
    kind: str
    subject: str
    facts: Mapping[str, Any] = {}
    sender_id: str | None = None  # Who is speaking: a block between the two hides the notice.


def record(news: Sequence[News]) -> None:
    """One statement, as this runs in every move. Newer news replaces older of its kind and subject."""
    if not news:
        return
    now = timezone.now()
    # PostgreSQL refuses to write one row twice, and a player can hold several seats.
    latest = {(item.player_id, item.subject, item.kind): item for item in news}
    upsert_notices(list(latest.values()), now, now + SETTLE)


def announce(news: Sequence[News]) -> None:
    """`record`, for news that comes with no other socket message to ring the app's bell."""
    record(news)
    for player_id in {item.player_id for item in news}:
        ring(player_id)


def withdraw(player_id: str, kind: str, subject: str) -> None:
    if Notice.objects.filter(player_id=player_id, subject=subject, kind=kind).delete()[0]:
        ring(player_id)


def ring(player_id: str) -> None:
    push(player_id, NoticeMessage())
