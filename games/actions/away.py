"""“Away until…”: slow clocks wait for a player, for up to 30 days in any year."""

from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Player
from accounts.refusals import Refusal
from games import store
from games.actions.batch import Batch
from games.actions.change import Change
from games.models import LOBBY, PLAYING, Absence, Seat

ALLOWANCE = timedelta(days=30)
YEAR = timedelta(days=365)


def away_until(player_id: str) -> datetime | None:
    return _current(player_id, timezone.now()).values_list("ends_at", flat=True).first()


def allowance(player_id: str, now: datetime) -> timedelta:
    """How long from now the player may be away."""
    absences = Absence.objects.filter(player=player_id, ends_at__gt=now - YEAR)
    used = sum((min(one.ends_at, now) - max(one.starts_at, now - YEAR) for one in absences), timedelta())
    return max(ALLOWANCE - used, timedelta())


def set_away(player_id: str, until: datetime | None) -> None:
    """With None, the player is back, and keeps the days that they did not use."""
    with store.writing():
        Player.objects.select_for_update(no_key=True).get(id=player_id)
        now = timezone.now()
        if until:
            _check(until, now, allowance(player_id, now))
        if not _current(player_id, now).update(ends_at=until or now) and until:
            Absence.objects.create(player_id=player_id, starts_at=now, ends_at=until)
        seats = Seat.objects.filter(player=player_id, table__status__in=[LOBBY, PLAYING], table__set_aside="")
        batch = Batch()
        for rows in store.load(set(seats.values_list("table", flat=True)), lock=True).values():
            change = Change(rows, batch)
            if outdated := [seat for seat in change.seats_of(player_id) if seat.away_until != until]:
                for seat in outdated:
                    seat.away_until = until
                change.save()


def _current(player_id: str, now: datetime) -> QuerySet[Absence]:
    return Absence.objects.filter(player=player_id, ends_at__gt=now)


def _check(until: datetime, now: datetime, left: timedelta) -> None:
    if until <= now:
        raise Refusal("invalid", en="That time has passed.", fr="Cette date est déjà passée.", field="until")
    if until - now > left:
        raise Refusal(
            "invalid",
            en=f"You can be away {ALLOWANCE.days} days a year. Days left: {left.days}.",
            fr=f"Tu peux t’absenter {ALLOWANCE.days} jours par an. Jours restants : {left.days}.",
            field="until",
        )
