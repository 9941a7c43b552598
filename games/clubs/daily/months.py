"""The month's table. It reads one month's points, however old the club is."""

from collections import defaultdict
from datetime import date
from heapq import nlargest

from django.db.models import Max, Min, Q

from accounts.appearance import Reader
from accounts.models import Player
from accounts.schemas import Person
from games.clubs.daily import dealing, schemas, scoring, secrecy
from games.clubs.daily.days import ONE_DAY
from games.clubs.models import Member
from games.rules.places import shared_places

BEST_DAYS = 15


def table(member: Member, reader: Reader, month: date | None = None) -> schemas.DailyMonth:
    club, today = member.club, dealing.deal_of_today(member.club, member.player).day
    first = month or today.replace(day=1)
    after = (first + 31 * ONE_DAY).replace(day=1)
    of_month = club.attempts.filter(day__gte=first, day__lt=after)
    scores: dict[str, list[float]] = defaultdict(list)
    for player_id, points in of_month.filter(points__isnull=False).values_list("player", "points"):
        scores[player_id].append(points or 0)

    open_deals = list(club.deals.exclude(due_at=None))
    known = club.attempts.filter(secrecy.is_known_to(member.player_id), deal__in=open_deals, points=None)
    unscored = list(
        known.filter(day__in=[deal.day for deal in open_deals if first <= deal.day < after]).defer("line")
    )
    for deal in open_deals:
        attempts = [attempt for attempt in unscored if attempt.deal_id == deal.id]
        for attempt in attempts:
            attempt.deal = deal
        for attempt, points in scoring.points_of_day(attempts, deal.par).items():
            scores[attempt.player_id].append(points)

    totals = {player_id: round(sum(nlargest(BEST_DAYS, days)), 1) for player_id, days in scores.items()}
    players = Player.objects.in_bulk(totals)
    streaks = (
        _streaks(member, min([today, *(deal.day for deal in open_deals)])) if first <= today < after else {}
    )
    rows = [
        schemas.MonthRow(
            place, Person.of(reader.sees(players[one])), total, len(scores[one]), streaks.get(one, 0)
        )
        for (one, total), place in zip(totals.items(), shared_places(list(totals.values())), strict=True)
        if one in players
    ]
    rows.sort(key=lambda row: (row.place, row.player.name, row.player.id))
    around = club.deals.aggregate(
        previous=Max("day", filter=Q(day__lt=first)), next=Min("day", filter=Q(day__gte=after))
    )
    later = around["next"] or (today if after <= today else None)
    return schemas.DailyMonth(f"{first:%Y-%m}", rows, _month(around["previous"]), _month(later))


def _month(day: date | None) -> str | None:
    return f"{day:%Y-%m}" if day else None


def _streaks(member: Member, first_open_day: date) -> dict[str, int]:
    """As of each player's last game that I may know of: a streak tells whether a game was resigned."""
    recent = member.club.attempts.filter(day__gte=first_open_day - ONE_DAY, finished_at__isnull=False)
    known = recent.filter(secrecy.is_known_to(member.player_id))
    return dict(known.order_by("day").values_list("player", "streak"))
