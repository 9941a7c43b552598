"""Offers a lobby's free seats to a club. The caller and the table must be locked."""

from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from core.errors import ApiError
from games.clubs import notices
from games.clubs.announcing import announce
from games.clubs.models import Club, OpenTable
from games.models import Status, TableKind
from games.tables.actions import lobby
from games.tables.actions.locking import LockedTable


def offer(club: Club, locked: LockedTable, host: Player) -> None:
    """A casual table becomes the club's for good."""
    locked.require_host(host.id)
    locked.require(Status.LOBBY)
    if not locked.open_seats:
        raise lobby.table_full()
    if locked.table.club_id != club.id:
        _adopt(club, locked)
    if OpenTable.objects.get_or_create(table=locked.table)[1]:
        notices.tell_of_open_table(club, locked)
        announce(club.id)


def _adopt(club: Club, locked: LockedTable) -> None:
    if locked.table.kind != TableKind.CASUAL:
        raise ApiError("wrong_status", _("This table belongs to another club."))
    people = locked.member_ids | {player.id for player in locked.invited}
    if club.members.filter(player__in=people).count() < len(people):
        raise ApiError("wrong_status", _("Someone who is seated or invited here is not in this club."))
    locked.table.kind, locked.table.club_id = TableKind.CLUB, club.id
    locked.save()


def withdraw(club: Club, locked: LockedTable, host: Player) -> None:
    locked.require_host(host.id)
    if OpenTable.objects.filter(table=locked.table.id, table__club_id=club.id).delete()[0]:
        announce(club.id)
