"""Finds what is due. The database alone knows it, so a lost task or a dead worker only makes it later."""

from collections import defaultdict
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from accounts.notices.models import Delivery, Destination, Notice

BATCH = 200
# How long a claim waits for a worker to take it up.
QUEUED = timedelta(seconds=30)
KEPT = timedelta(days=30)


def hand_out() -> None:
    """Gives each notice that is due to each of its player's destinations."""
    now = timezone.now()
    due = Notice.objects.filter(due_at__lte=now).order_by("due_at")
    more = due.exists()  # An idle sweep takes no lock.
    while more:
        with transaction.atomic():
            rows = list(
                due.select_for_update(skip_locked=True).values_list("pk", "revision", "player")[:BATCH]
            )
            destinations = defaultdict(list)
            active = Destination.objects.filter(player__in={player for *_, player in rows}, active=True)
            for pk, player, retry_at in active.values_list("pk", "player", "retry_at"):
                destinations[player].append((pk, max(now, retry_at or now)))
            Delivery.objects.bulk_create(
                Delivery(destination_id=destination, notice_id=notice, revision=revision, due_at=due_at)
                for notice, revision, player in rows
                for destination, due_at in destinations[player]
            )
            Notice.objects.filter(pk__in=[pk for pk, *_ in rows]).update(due_at=None)
        more = len(rows) == BATCH


def claim() -> tuple[list[int], datetime]:
    """Reserves destinations that have something due. The claim's end also proves who holds it."""
    now = timezone.now()
    until = now + QUEUED
    due = Destination.objects.filter(
        Q(claimed_until=None) | Q(claimed_until__lte=now),
        pk__in=Delivery.objects.filter(due_at__lte=now).values("destination"),
    )
    if not due.exists():
        return [], until
    with transaction.atomic():
        healthy_first = due.order_by("failures").select_for_update(skip_locked=True, no_key=True)
        claimed = list(healthy_first.values_list("pk", flat=True)[:BATCH])
        Destination.objects.filter(pk__in=claimed).update(claimed_until=until)
    return claimed, until


def prune() -> None:
    """In small steps, so that no move waits. It scans, since every move would pay for an index."""
    old = Notice.objects.filter(created_at__lt=timezone.now() - KEPT)
    after = 0
    while chosen := list(old.filter(pk__gt=after).order_by("pk").values_list("pk", flat=True)[:BATCH]):
        old.filter(pk__in=chosen).delete()
        after = chosen[-1]
    has_notice = Exists(Notice.objects.filter(pk=OuterRef("notice")))
    has_destination = Exists(Destination.objects.filter(pk=OuterRef("destination")))
    Delivery.objects.filter(~has_notice | ~has_destination).delete()
