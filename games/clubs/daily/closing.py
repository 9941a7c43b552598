"""Ends a day: the stand-in finishes its games, and they are scored."""

import logging
from datetime import timedelta

from django.utils import timezone

from core import claims
from core.transactions import write_transaction
from games.clubs import feed
from games.clubs.announcing import announce
from games.clubs.daily import lines, scoring
from games.clubs.daily.models import Attempt, Deal
from games.clubs.models import FeedKind
from games.models import Actor, Status
from games.rules.places import shared_places
from games.tables.actions import all_tables, seats
from games.tables.actions.locking import LockedTable

logger = logging.getLogger(__name__)

CLAIM = timedelta(minutes=2)


def close_due() -> None:
    now = timezone.now()
    due = Deal.objects.filter(due_at__lte=now, ends_at__lte=now).order_by("due_at")
    while ids := claims.claim(due, duration=CLAIM, limit=20).ids:
        for deal_id in ids:
            try:
                close(deal_id)
            except Exception:  # Its claim expires, and it must not hold up the others meanwhile.
                logger.exception("Deal %s could not be closed", deal_id)


def close(deal_id: int) -> None:
    unfinished = Attempt.objects.filter(deal=deal_id, finished_at=None)
    all_tables.change_each(unfinished.values_list("table", flat=True), _play_out)
    with write_transaction():
        deal = Deal.objects.select_for_update(no_key=True).filter(id=deal_id, due_at__isnull=False).first()
        if not deal:
            return
        scored = scoring.points_of_day(deal.attempts.defer("line"), deal.par)
        for attempt, points in scored.items():
            attempt.points = points
        Attempt.objects.bulk_update(scored, ["points"])
        Deal.objects.filter(id=deal_id).update(due_at=None, devices=[])
        if deal.club_id:
            announce(deal.club_id)
        if deal.club_id and scored:  # Only now, when it can spoil nobody's game.
            places = zip(scored, shared_places([one.margin or 0 for one in scored]), strict=True)
            placings = [feed.Placing(one.player_id, place, one.margin or 0) for one, place in places]
            feed.post(deal.club_id, FeedKind.DAILY, deal.day.isoformat(), lines.GAME, placings)


def _play_out(locked: LockedTable) -> None:
    if locked.table.status == Status.PLAYING:
        seats.give_up(locked, [locked.seats[lines.SEAT]], Actor.TIMEOUT)
