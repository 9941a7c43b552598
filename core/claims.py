"""Work that a row says is due. The row is the truth: if a task is lost, the next sweep finds it again."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet
from django.utils import timezone

from core.transactions import write_transaction


class Claim(NamedTuple):
    ids: list[Any]
    until: datetime


def claim(due: QuerySet[Any], *, duration: timedelta, limit: int) -> Claim:
    """Reserves the first rows of `due` that nobody holds. The model needs a `claimed_until` column."""
    now = timezone.now()
    free = due.filter(Q(claimed_until=None) | Q(claimed_until__lte=now))
    if not free.exists():  # An idle sweep takes no lock.
        return Claim([], now)
    with write_transaction():
        ids = list(free.select_for_update(skip_locked=True, no_key=True).values_list("pk", flat=True)[:limit])
        due.model.objects.filter(pk__in=ids).update(claimed_until=now + duration)
    return Claim(ids, now + duration)
