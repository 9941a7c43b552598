"""Shows a day's games, and the ghost, to one player."""

from datetime import date
from typing import NamedTuple

from django.db.models import BooleanField, ExpressionWrapper, Max, Min, Q
from django.utils.translation import gettext_lazy as _

from accounts.appearance import Reader
from accounts.models import Player
from accounts.schemas import Person
from core.errors import ApiError
from games.clubs.daily import dealing, lines, schemas, scoring, secrecy, sharing
from games.clubs.daily.models import Attempt, Deal
from games.clubs.models import Member
from games.models import EntryKind, LogEntry
from games.rules.places import shared_places


class Viewer(NamedTuple):
    """`player` is the caller, or the profile that they act for."""

    caller: Player
    player: Player
    reader: Reader


def of_club(viewer: Viewer, member: Member, day: date | None = None) -> schemas.DailyDay:
    today = dealing.deal_of_today(member.club, viewer.player)
    deal = member.club.deals.filter(day=day).first() if day and day != today.day else today
    if not deal:
        raise ApiError("not_found", _("Nobody played the deal of that day."), field="day")
    shown = _day(viewer, deal, Q(club=member.club_id, day=deal.day))
    around = member.club.deals.aggregate(
        previous=Max("day", filter=Q(day__lt=deal.day)), next=Min("day", filter=Q(day__gt=deal.day))
    )
    shown.club_id, shown.previous = member.club_id, around["previous"]
    shown.next = around["next"] or (today.day if deal.day < today.day else None)
    return shown


def of_attempt(viewer: Viewer, attempt: Attempt) -> schemas.DailyDay:
    """Whoever has left the club sees only their own game."""
    members = Member.objects.filter(club=attempt.club_id, player=viewer.player).select_related("club")
    if member := members.first():
        return of_club(viewer, member, attempt.day)
    return _day(viewer, attempt.deal, Q(id=attempt.id))


def _day(viewer: Viewer, deal: Deal, which: Q) -> schemas.DailyDay:
    is_known = secrecy.is_known_to(viewer.player.id)
    if _keeper_has_yet_to_finish(viewer, deal):
        is_known = Q(player=viewer.player)
    rows = Attempt.objects.filter(which).select_related("player").prefetch_related("deal").order_by("id")
    attempts = list(rows.annotate(is_known=ExpressionWrapper(is_known, BooleanField())))
    mine = next((one for one in attempts if one.player_id == viewer.player.id), None)
    my_line = lines.load(mine.line) if mine else []
    known = {one for one in attempts if one.is_known}
    # A place among the games that one may know would be wrong, so it takes knowing them all.
    points = scoring.points_of_day(known, deal.par) if len(known) == len(attempts) else {}
    points |= {one: one.points for one in points if one.points is not None}  # A rival may be erased since.
    places = dict(zip(points, shared_places([one.margin or 0 for one in points]), strict=True))

    def result(one: Attempt) -> schemas.DailyResult:
        player = Person.of(viewer.reader.sees(one.player))
        shown = schemas.DailyResult(player, one.finished_at is not None, one.is_own_deal)
        if one in known and (shown.finished or one == mine):
            shown.table_id, shown.second_on_device = one.table_id, one.second_on_device
        if one in known and shown.finished:
            line = lines.load(one.line)
            shown.margin, shown.margins, shown.played_out = one.margin, lines.margins(line), one.played_out
            shown.place = places.get(one)
            shown.points = round(points[one], 1) if one in points else None
            shown.fork = _fork(my_line, line) if mine and mine.deal_id == one.deal_id else None
        return shown

    par, played = None, mine.deal if mine else deal
    if played.pk and (played.has_ended or (mine and mine.finished_at)):
        line = lines.load(played.par_line)
        par = schemas.Par(played.par, lines.margins(line), _fork(my_line, line))
    return schemas.DailyDay(
        club_id=None,
        day=deal.day,
        turns_at=deal.turns_at,
        ends_at=deal.ends_at,
        ended=deal.has_ended,
        player_id=viewer.player.id,
        streak=mine.streak if mine else 0,
        par=par,
        # By what is shown, so that the order tells nothing more.
        results=sorted(map(result, attempts), key=lambda one: (not one.place, one.place, not one.finished)),
        previous=None,
        next=None,
        share_code=sharing.code_of(mine) if mine else None,
    )


def _keeper_has_yet_to_finish(viewer: Viewer, deal: Deal) -> bool:
    """A profile's finished game must not open the others' to a keeper who can still play."""
    if viewer.player == viewer.caller or deal.has_ended:
        return False
    finished = Attempt.objects.filter(club=deal.club_id, day=deal.day, finished_at__isnull=False)
    keeper = Member.objects.filter(club=deal.club_id, player=viewer.caller)
    return keeper.exclude(player__in=finished.values("player")).exists()


def _fork(mine: lines.Line, theirs: lines.Line) -> schemas.Fork | None:
    if (index := lines.first_difference(mine, theirs)) is None:
        return None
    moves = (schemas.DailyMove(line[index].move, line[index].cards) for line in (mine, theirs))
    return schemas.Fork(index + 1, mine[index].colour, *moves)


def ghost(attempt: Attempt, player_id: str, reader: Reader) -> schemas.Ghost:
    """A pile depends only on the cards drawn so far, which I have seen too.

    The last pile is repeated if their game was shorter, so that its length is not told.
    """
    rivals = attempt.deal.attempts.filter(club__members__player=attempt.player_id, finished_at__isnull=False)
    if not (rival := rivals.filter(player=player_id).select_related("player").first()):
        raise ApiError(
            "not_found", _("Only a member who has finished this deal can be a ghost."), field="player_id"
        )
    played = LogEntry.objects.filter(table=attempt.table_id, kind=EntryKind.MOVE, seat=lines.SEAT).count()
    line = lines.load(rival.line)
    piles = [line[min(index, len(line) - 1)].pile for index in range(played)]
    return schemas.Ghost(Person.of(reader.sees(rival.player)), piles)
