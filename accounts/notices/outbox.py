"""Records notices, in the transaction of their cause."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any, NamedTuple

import msgspec
from django.utils import timezone

from accounts.notices.models import Notice
from core import pubsub, statements
from core.statements import ON_SQLITE, Statement

# In a live game, most turns are played within this time, and need no notice.
SEND_DELAY = timedelta(seconds=2)


class NoticeMessage(msgspec.Struct, tag="notice"):
    """Fetch the notices and their settings again. A `table` message can mean the same."""


class NewNotice(NamedTuple):
    player_id: str
    kind: str
    subject: str
    facts: Mapping[str, Any] = {}
    sender_id: str | None = None  # It is hidden from a reader who has blocked the sender.
    # Above 0, it replaces only a less urgent notice, so that the same news is not sent twice.
    urgency: int = 0
    is_read: bool = False  # It is only listed in the inbox.


COLUMNS = ("player_id", "subject", "kind", "facts", "sender_id", "urgency", "is_read", "created_at", "due_at")
GIVEN = (
    f"(SELECT {', '.join(f'%s AS {name}' for name in COLUMNS)})"
    if ON_SQLITE
    else "json_populate_recordset(NULL::notices_notice, %s)"
)
# Without `WHERE true`, SQLite would read `ON` as that of a join.
RECORD = f"""
    INSERT INTO notices_notice ({", ".join(COLUMNS)}, revision)
    SELECT {", ".join(COLUMNS[:-1])},
        (SELECT n.due_at FROM notices_destination d WHERE d.player_id = n.player_id AND d.active LIMIT 1), 1
    FROM {GIVEN} n WHERE true
    ON CONFLICT (player_id, subject, kind) DO UPDATE SET
        sender_id = excluded.sender_id, facts = excluded.facts, created_at = excluded.created_at,
        due_at = excluded.due_at, revision = notices_notice.revision + 1,
        urgency = excluded.urgency, is_read = excluded.is_read
    WHERE excluded.urgency = 0 OR excluded.urgency > notices_notice.urgency"""


def record(notices: Sequence[NewNotice]) -> None:
    statements.write(*writes_for(notices))


def writes_for(notices: Sequence[NewNotice]) -> list[Statement]:
    """A notice replaces the older one of its player, kind and subject.

    This is SQL because it runs in every move, and the ORM's upsert can't add 1 to `revision`.
    A player with no destination gets a null due time, so the sweep never reads the row.
    """
    if not notices:
        return []
    # PostgreSQL refuses to write one row twice, and a player can hold several seats.
    by_weight = sorted(notices, key=lambda one: (one.urgency == 0, one.urgency))
    latest = {(one.player_id, one.subject, one.kind): one for one in by_weight}
    now = timezone.now()
    made, due = statements.as_time(now), statements.as_time(now + SEND_DELAY)
    rows = []
    # In one order, since moves at different tables may write the same rows.
    for key, one in sorted(latest.items()):
        facts = statements.as_json(one.facts) if ON_SQLITE else one.facts
        rows.append(
            (*key, facts, one.sender_id, one.urgency, one.is_read, made, None if one.is_read else due)
        )
    if ON_SQLITE:
        return [Statement(RECORD, rows)]
    return [Statement(RECORD, [[statements.as_json([dict(zip(COLUMNS, row, strict=True)) for row in rows])]])]


def announce(notices: Sequence[NewNotice]) -> None:
    """Records notices, and tells their players' open apps to fetch the inbox."""
    record(notices)
    for player_id in {notice.player_id for notice in notices}:
        notify_app(player_id)


def withdraw(player_id: str, kind: str, subject: str) -> None:
    if Notice.objects.filter(player_id=player_id, subject=subject, kind=kind).delete()[0]:
        notify_app(player_id)


def notify_app(player_id: str) -> None:
    pubsub.publish_on_commit(player_id, NoticeMessage())
