"""Who may see and change a club. Locks are taken in this order: players, club, tournament, tables."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from core.errors import ApiError
from core.transactions import write_transaction
from games.clubs.models import Club, Member
from games.tables.actions.locking import lock_caller


def no_such_club() -> ApiError:
    return ApiError("not_found", _("This club doesn’t exist, or you are not in it."))


def membership(club_id: str, player_id: str) -> Member:
    if (
        member := Member.objects.filter(club=club_id, player=player_id)
        .select_related("club__named_by")
        .first()
    ):
        return member
    raise no_such_club()


def member_of(club: Club, player_id: str) -> Member:
    if member := club.members.filter(player=player_id).select_related("player").first():
        return member
    raise ApiError("not_found", _("This player is not in the club."))


def require_organiser(member: Member) -> None:
    if not member.is_organiser:
        raise ApiError("forbidden", _("Only an organiser of the club can do that."))


@contextmanager
def lock_club(club_id: str) -> Iterator[Club]:
    """Opens a transaction, in which nobody else changes who is in the club."""
    with write_transaction():
        if not (club := Club.objects.select_for_update(no_key=True).filter(id=club_id).first()):
            raise no_such_club()
        yield club


@contextmanager
def lock_as_member(club_id: str, caller_id: str, *others: str) -> Iterator[Member]:
    """Locks these players, the profiles that the others keep, and the club. Gives the caller's place."""
    membership(club_id, caller_id)  # So that a stranger locks nothing.
    profiles = Player.objects.filter(keeper__in=others).values_list("id", flat=True)
    with lock_caller(caller_id, *others, *profiles), lock_club(club_id):
        yield membership(club_id, caller_id)


@contextmanager
def lock_as_organiser(club_id: str, caller_id: str, *others: str) -> Iterator[Club]:
    with lock_as_member(club_id, caller_id, *others) as member:
        require_organiser(member)
        yield member.club
