"""Finds the tables that are due. If the server was down, that time is first added to every deadline."""

import logging
from datetime import datetime, timedelta
from functools import partial

from django.db import transaction
from django.db.models import Case, DurationField, ExpressionWrapper, F, Q, Value, When
from django.db.models.functions import Greatest
from django.utils import timezone

from core import pubsub
from core.claims import claim
from core.transactions import write_transaction
from games.models import EntryKind, Heartbeat, Table

logger = logging.getLogger(__name__)

DOWNTIME = timedelta(seconds=10)
HEARTBEAT_EVERY = timedelta(seconds=1.5)
# If a queued task is lost, its tables are claimed again after this long.
CLAIM = timedelta(seconds=8)
MOST_IN_ONE_SWEEP = 1000
LONGEST_BOT_DELAY = timedelta(seconds=60)


def last_sweep() -> datetime | None:
    return Heartbeat.objects.values_list("at", flat=True).first()


def claim_due() -> list[str]:
    due = Table.objects.filter(due_at__lte=record_heartbeat()).order_by("due_at")
    return claim(due, duration=CLAIM, limit=MOST_IN_ONE_SWEEP).ids


def record_heartbeat() -> datetime:
    """Records that the sweep is running. Returns a time up to which deadlines allow for all downtime."""
    now, last = timezone.now(), last_sweep()
    if last and abs(now - last) < HEARTBEAT_EVERY:
        return now
    with write_transaction():
        heartbeat, _ = Heartbeat.objects.select_for_update().get_or_create(id=1, defaults={"at": now})
        now = timezone.now()
        if now - heartbeat.at > DOWNTIME:
            _add_downtime(heartbeat.at, now)
        # A new time, or on a large site the update above would itself count as downtime.
        Heartbeat.objects.update(at=timezone.now())
    return now


def _add_downtime(since: datetime, now: datetime) -> None:
    lost = ExpressionWrapper(Value(now) - Greatest("opened_at", Value(since)), DurationField())
    waits_for_a_person = Q(due_at__gt=F("opened_at") + LONGEST_BOT_DELAY)
    moved = Table.objects.filter(deadline__isnull=False, opened_at__lt=now).update(
        deadline=F("deadline") + lost,
        due_at=Case(When(waits_for_a_person, then=F("due_at") + lost), default=F("due_at")),
        seq=F("seq") + 1,
    )
    # A pause made while the sweep was down stored too little time left.
    for table in Table.objects.filter(paused=True, updated_at__gt=since, time_left__isnull=False):
        if pause := table.log.filter(kind=EntryKind.PAUSE, at__gt=since).last():
            seconds = (pause.at - max(since, table.opened_at or since)).total_seconds()
            moved += Table.objects.filter(id=table.id).update(
                time_left=F("time_left") + seconds, seq=F("seq") + 1
            )
    if moved:
        logger.info("The clock was stopped for %s, which is added to %d deadlines", now - since, moved)
        transaction.on_commit(partial(pubsub.publish, [pubsub.RESYNC_ALL]))
