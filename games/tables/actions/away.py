"""“Away until…”: slow clocks wait for a player, for up to 30 days in any year."""

from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from core import statements
from core.errors import ApiError
from core.sql import Columns
from core.transactions import write_transaction
from games.models import Absence, Seat, Status
from games.tables.actions.locking import lock_table

ALLOWANCE = timedelta(days=30)
YEAR = timedelta(days=365)
ABSENCES = Columns(Absence)


def away_until(player_id: str) -> datetime | None:
    """In SQL, since a season's start asks it for each of 1,600 seats."""
    now = statements.as_time(timezone.now())
    current = ABSENCES.select("player_id", [player_id], "AND ends_at > %s", now)
    return current[0].ends_at if current else None


def allowance(player_id: str, now: datetime) -> timedelta:
    """How long from now the player may be away."""
    absences = Absence.objects.filter(player=player_id, ends_at__gt=now - YEAR)
    used = sum((min(one.ends_at, now) - max(one.starts_at, now - YEAR) for one in absences), timedelta())
    return max(ALLOWANCE - used, timedelta())


def set_away(player_id: str, until: datetime | None) -> None:
    """With None, the player is back, and keeps the days that they did not use."""
    with write_transaction():
        Player.objects.select_for_update(no_key=True).get(id=player_id)
        now = timezone.now()
        if until:
            _check(until, now, allowance(player_id, now))
        if not _current(player_id, now).update(ends_at=until or now) and until:
            Absence.objects.create(player_id=player_id, starts_at=now, ends_at=until)
        seats = Seat.objects.filter(
            player=player_id, table__status__in=[Status.LOBBY, Status.PLAYING], table__set_aside=""
        )
        for table_id in sorted(set(seats.values_list("table", flat=True))):
            with lock_table(table_id) as locked:
                if outdated := [seat for seat in locked.seats_of(player_id) if seat.away_until != until]:
                    for seat in outdated:
                        seat.away_until = until
                    locked.save()


def _current(player_id: str, now: datetime) -> QuerySet[Absence]:
    return Absence.objects.filter(player=player_id, ends_at__gt=now)


def _check(until: datetime, now: datetime, left: timedelta) -> None:
    if until <= now:
        raise ApiError("invalid", _("That time has passed."), field="until")
    if until - now > left:
        raise ApiError(
            "invalid",
            format_lazy(
                _("You can be away {allowance} days a year. Days left: {left}."),
                allowance=ALLOWANCE.days,
                left=left.days,
            ),
            field="until",
        )
