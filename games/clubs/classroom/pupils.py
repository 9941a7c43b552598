"""Makes a list of names into profiles of a club."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from msgspec import Struct

from accounts.appearance import Reader
from accounts.models import Player
from accounts.profiles import create_profiles
from accounts.schemas import Person
from core.errors import ApiError
from games.clubs import access, roster
from games.clubs.announcing import announce
from games.clubs.classroom.lists import namesakes
from games.clubs.models import Club, Member


class AddedPupils(Struct):
    """`already` has the names that were left out, since members have them."""

    added: list[Person]
    already: list[str]


def member_names(club: Club, reader: Reader) -> list[str]:
    return [reader.sees(player).name for player in Player.objects.filter(memberships__club=club)]


def add(club_id: str, organiser: Player, names: Sequence[str]) -> AddedPupils:
    """All or none. Sent again, the same list adds nobody."""
    with access.lock_as_organiser(club_id, organiser.id) as club:
        members = member_names(club, Reader(organiser.id))
        apart = namesakes.tell_apart(names)
        found = dict(zip(apart, namesakes.among_members(apart, members, any_order=False), strict=True))
        new = [name for name in apart if not found[name]]
        if len(new) > (room := roster.MAX_MEMBERS - len(members)):
            message = _("A club has {most} members at most. New names: {count}. Places left: {room}.")
            raise ApiError("wrong_status", message.format(most=roster.MAX_MEMBERS, count=len(new), room=room))
        pupils = create_profiles(organiser, new)
        Member.objects.bulk_create(Member(club=club, player=pupil) for pupil in pupils)
        announce(club.id)
        return AddedPupils(list(map(Person.of, pupils)), [name for name in apart if found[name]])
