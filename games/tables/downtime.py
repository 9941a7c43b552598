"""Keeps the time left on a table's clock across downtime, and when the machine's clock is set back.

The sweep records each gap in its heartbeat as a `Downtime`. A table allows for it under its own lock, and
moves its `running_since` to the end of the gap, so that no gap counts twice.
"""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db.models import Q, QuerySet

from accounts.notices.quiet_hours import SENDING
from core import statements
from core.sql import Columns
from games.models import Downtime, Heartbeat, Table

# A shorter gap, forwards or back, is ignored.
SHORTEST = timedelta(seconds=10)
LONGEST_BOT_DELAY = timedelta(seconds=60)
# Each move of a bot reads the heartbeat and the gaps, so these reads are in SQL.
HEARTBEATS = Columns(Heartbeat)
ANY_GAP = f"SELECT 1 FROM {Downtime._meta.db_table} LIMIT 1"


def last_heartbeat() -> datetime | None:
    return next((row.at for row in HEARTBEATS.select("id", ["1"])), None)


def recorded(now: datetime) -> list[Downtime]:
    """The gaps that some table has yet to allow for, oldest first."""
    if not statements.read(ANY_GAP, []):
        return []
    return list(Downtime.objects.filter(until__lte=now + SHORTEST).order_by("id"))


def up_to(now: datetime) -> list[Downtime]:
    """With the gap that is under way, if the sweep is down while players still act."""
    last = last_heartbeat()
    under_way = [Downtime(since=last, until=now)] if last and now - last > SHORTEST else []
    return recorded(now) + under_way


def tables_behind(gap: Downtime, now: datetime) -> QuerySet[Table]:
    """Those that `allow_for` would change."""
    tables = Table.objects.filter(due_at__isnull=False)
    if gap.until > gap.since:
        return tables.filter(deadline__isnull=False, running_since__lt=gap.until)
    return tables.filter(Q(running_since__lt=gap.until - SHORTEST) | Q(running_since__gt=now + SHORTEST))


def allow_for(table: Table, gaps: Iterable[Downtime], now: datetime) -> bool:
    """Returns whether the deadline has moved."""
    before = table.deadline
    for gap in gaps:
        if gap.until > gap.since:
            _add(table, gap)
        else:
            _set_back(table, gap, now)
    return table.deadline != before


def _add(table: Table, gap: Downtime) -> None:
    if not (table.deadline and table.running_since and table.running_since < gap.until):
        return
    counted_from = max(gap.since, table.running_since, table.held_until or gap.since)
    lost = max(gap.until - counted_from, timedelta())
    table.deadline += lost
    table.running_since = gap.until
    if table.told_at and table.told_at + SENDING > gap.since:  # The notice may not have left.
        table.told_at = None
    if table.due_at and table.opened_at and table.due_at > table.opened_at + LONGEST_BOT_DELAY:
        table.due_at = table.due_at + lost if table.told_at else min(table.due_at, gap.until)


def _set_back(table: Table, gap: Downtime, now: datetime) -> None:
    # A clock that started just before the gap was noticed, or since, is already on the new time.
    if not table.running_since or gap.until - SHORTEST <= table.running_since <= now + SHORTEST:
        return
    repeated = gap.since - gap.until
    # A holiday ends on a date, so a deadline that it holds stays where it is.
    if table.deadline and not table.held_until:
        table.deadline -= repeated
    table.running_since, table.claimed_until = gap.until, None
    table.due_at = table.due_at and table.due_at - repeated
