"""Enters players in a tournament, and takes them out. They must be locked."""

from collections.abc import Collection

from django.db.models import Exists, OuterRef, QuerySet
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from core.bidi import isolate
from core.errors import ApiError
from games.clubs import leaving_tables
from games.clubs.models import Member
from games.clubs.tournaments import lifecycle, rounds
from games.clubs.tournaments.access import require_stage
from games.clubs.tournaments.models import (
    UNFINISHED,
    Entrant,
    Format,
    MatchStatus,
    Placing,
    Stage,
    Tournament,
)
from games.models import Seat, Table


def takes_entries(tournament: Tournament) -> bool:
    """A late arrival sits down at the next round."""
    has_next_round = tournament.format == Format.NIGHT and tournament.round < tournament.rounds
    return tournament.status == Stage.OPEN or (tournament.status == Stage.PLAYING and has_next_round)


def enter(tournament: Tournament, player_ids: Collection[str]) -> None:
    """The tournament must be locked. Entering twice is harmless."""
    if Member.objects.filter(club=tournament.club_id, player__in=player_ids).count() < len(set(player_ids)):
        raise ApiError("forbidden", _("Only members of the club can be entered."))
    if suspended := Player.objects.filter(id__in=player_ids, keeper__suspended_at__isnull=False).first():
        message = _("{name} can’t be entered while the player who keeps this profile is suspended.")
        raise ApiError("forbidden", format_lazy(message, name=isolate(suspended.name)))
    present = set(rounds.present_entrants(tournament).values_list("player", flat=True))
    if not (arriving := [one for one in dict.fromkeys(player_ids) if one not in present]):
        return
    require_stage(tournament, *UNFINISHED)
    if not takes_entries(tournament):
        raise ApiError("wrong_status", _("It is too late to join this tournament: all its games have begun."))
    if tournament.status == Stage.PLAYING:
        lifecycle.require_room(tournament, len(present) + len(arriving))
    tournament.entrants.filter(player__in=arriving).update(has_left=False)
    Entrant.objects.bulk_create(
        (Entrant(tournament=tournament, player_id=one) for one in arriving), ignore_conflicts=True
    )


def take_out(tournament: Tournament, player: Player) -> None:
    """Their points stand, and their running games are resigned."""
    if not rounds.present_entrants(tournament).filter(player=player).exists():
        return  # Their first request may have ended the tournament.
    require_stage(tournament, *UNFINISHED)
    withdraw(tournament.entrants.filter(player=player))
    leaving_tables.resign_games(player, tournament_id=tournament.id)


def withdraw(entrants: QuerySet[Entrant]) -> None:
    unfinished = entrants.filter(tournament__status__in=UNFINISHED)
    unfinished.filter(placings=None).delete()
    _resign_seats_held_back(unfinished)
    unfinished.update(has_left=True)


def _resign_seats_held_back(entrants: QuerySet[Entrant]) -> None:
    """After a rescue, the lost device may still have an entrant's seat. Its table would wait for it."""
    seat = Seat.objects.filter(table=OuterRef("match__table"), number=OuterRef("seat"), profile=None)
    running = Placing.objects.filter(entrant__in=entrants, match__status=MatchStatus.PLAYING)
    held_back = running.filter(Exists(seat.exclude(player=OuterRef("entrant__player"))))
    numbers = dict(held_back.values_list("match__table", "seat"))
    tables = Table.objects.filter(id__in=numbers)
    leaving_tables.resign_seats(tables, lambda one: one.number == numbers[one.table_id])
