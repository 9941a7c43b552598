"""Founds a club, and changes who is in it. Except to found one, the players and the club must be locked."""

from collections.abc import Collection

from django.db.models import Exists, OuterRef, QuerySet
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from accounts.models import Credential, Player
from core.errors import ApiError
from games.clubs import leaving_tables, notices, signals
from games.clubs.announcing import announce
from games.clubs.models import Club, FeedPlacing, FeedReaction, JoinRequest, Member, Removal, Role
from games.tables.actions.locking import lock_caller

MAX_MEMBERS = 200
MAX_CLUBS = 20


def found(founder: Player, name: str, time_zone: str) -> Member:
    with lock_caller(founder.id):
        require_room_for_a_club(founder)
        club = Club.objects.create(name=name, time_zone=time_zone, named_by=founder)
        announce(club.id)
        return Member.objects.create(club=club, player=founder, role=Role.ORGANISER)


def add(club: Club, player: Player) -> Member:
    if member := club.members.filter(player=player).first():
        return member
    require_room(club, player)
    for model in (JoinRequest, Removal):
        model.objects.filter(club=club, player=player).delete()
    announce(club.id)
    return club.members.create(player=player)


def require_room(club: Club, player: Player) -> None:
    if club.members.count() >= MAX_MEMBERS:
        full = _("This club is full: it has {most} members.")
        raise ApiError("wrong_status", format_lazy(full, most=MAX_MEMBERS))
    require_room_for_a_club(player)


def require_room_for_a_club(player: Player) -> None:
    if player.memberships.count() >= MAX_CLUBS:
        too_many = _("A player can be in {most} clubs at most. Leaving one makes room.")
        raise ApiError("wrong_status", format_lazy(too_many, most=MAX_CLUBS))


def remove(club: Club, player: Player, *, keep_out: bool = False) -> None:
    """The profiles that they keep go with them. A club is deleted once only profiles are left in it."""
    _take_out(club, [*Player.objects.filter(keeper=player, memberships__club=club), player])
    club.requests.filter(player__keeper=player).delete()
    if keep_out:
        Removal.objects.get_or_create(club=club, player=player)
    if club.members.filter(player__keeper=None).exists():
        ensure_organiser(club)
    else:
        dissolve(club)


def dissolve(club: Club) -> None:
    _take_out(club, list(Player.objects.filter(memberships__club=club)))
    announce(club.id, *club.requests.values_list("player", flat=True))
    Club.objects.filter(id=club.id).delete()


def _take_out(club: Club, people: list[Player]) -> None:
    ids = {person.id for person in people}
    for person in people:
        signals.leaving.send(Club, club=club, player=person)
        leaving_tables.leave_lobbies(club, person)
    leaving_tables.leave_games(club, ids)
    club.members.filter(player__in=ids).delete()
    announce(club.id, *ids)


def _able_to_organise(club: Club) -> QuerySet[Member]:
    return club.members.filter(player__keeper=None, player__suspended_at=None)


def ensure_organiser(club: Club, without: Player | None = None) -> None:
    """If it has none, promotes the longest-standing member who has a device, or failing that had one."""
    able = _able_to_organise(club).exclude(player=without)
    if able.filter(role=Role.ORGANISER).exists():
        return
    has_device = Exists(Credential.objects.filter(player=OuterRef("player")))
    if heir := able.order_by(has_device.desc(), "joined_at", "id").first():
        set_role(club, heir, Role.ORGANISER)


def set_role(club: Club, member: Member, role: str) -> None:
    if member.role == role:
        return
    if member.player.keeper_id:
        raise ApiError("invalid", _("A profile has no device, so it can’t be an organiser."), field="role")
    others = _able_to_organise(club).filter(role=Role.ORGANISER).exclude(id=member.id)
    if role == Role.MEMBER and not others.exists():
        raise ApiError("wrong_status", _("A club needs an organiser. Promote someone else first."))
    member.role = role
    member.save(update_fields=["role"])
    if member.is_organiser:
        notices.tell_place(club, member.player, "promoted")
    else:
        signals.demoted.send(Club, club=club, player=member.player)
    announce(club.id)


def move_place(club: Club, old: Player, new: Player, except_tables: Collection[str] = ()) -> Member:
    """`new` takes the place and results of `old`, who is no longer a member. The caller moves the seats."""
    if not new.memberships.filter(club=club).exists():
        require_room_for_a_club(new)
    member = move_member(club, old, new)
    move_feed_rows(old, new, entry__club=club)
    signals.place_moved.send(Club, club=club, old=old, new=new, except_tables=except_tables)
    return member


def move_member(club: Club, old: Player, new: Player) -> Member:
    """If both are members, the earlier date and the higher role hold."""
    member = club.members.get(player=old)
    if twin := club.members.filter(player=new).first():
        member.joined_at = min(member.joined_at, twin.joined_at)
        member.rescued_at = max(filter(None, [member.rescued_at, twin.rescued_at]), default=None)
        member.role = twin.role if twin.is_organiser else member.role
        twin.delete()
    member.player = new
    member.save()
    for model in (JoinRequest, Removal):
        model.objects.filter(club=club, player=new).delete()
    announce(club.id, old.id)
    return member


def move_feed_rows(old: Player, new: Player, **which: Club) -> None:
    FeedPlacing.objects.filter(player=old, **which).update(player=new)
    reactions = FeedReaction.objects.filter(player=old, **which)
    reactions.filter(entry__in=FeedReaction.objects.filter(player=new).values("entry")).delete()
    reactions.update(player=new)
