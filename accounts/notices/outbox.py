"""Records notices, in the transaction of their cause."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from functools import cache
from typing import Any, NamedTuple

import msgspec
from django.db import connection
from django.utils import timezone

from accounts.live import push
from accounts.notices.models import Notice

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
    database = connection.ops.adapt_datetimefield_value
    times = database(now), database(now + SETTLE)
    # PostgreSQL refuses to write one row twice, and a player can hold several seats.
    rows = {(item.player_id, item.subject, item.kind): item for item in news}
    values: list[Any] = []
    for key, item in rows.items():
        values += (*key, item.sender_id, msgspec.json.encode(item.facts).decode(), *times, item.player_id)
    with connection.cursor() as cursor:
        cursor.execute(_upsert(len(rows)), values)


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


@cache
def _upsert(rows: int) -> str:
    # With no destination the due time is null, and the sweep never meets the row.
    row = """(%s, %s, %s, %s, %s, %s,
        (SELECT %s FROM notices_destination WHERE player_id = %s AND active LIMIT 1), 1, FALSE)"""
    return f"""
        INSERT INTO notices_notice
            (player_id, subject, kind, sender_id, facts, created_at, due_at, revision, is_read)
        VALUES {", ".join([row] * rows)}
        ON CONFLICT (player_id, subject, kind) DO UPDATE SET
            sender_id = excluded.sender_id, facts = excluded.facts, created_at = excluded.created_at,
            due_at = excluded.due_at, revision = notices_notice.revision + 1, is_read = FALSE"""
