"""Founds a club, and changes who is in it. Except to found one, the players and the club must be locked."""

from collections.abc import Callable, Collection

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from accounts.models import Credential, Player
from core.errors import ApiError
from games.clubs import notices, signals
from games.clubs.announcing import announce
from games.clubs.models import Club, FeedPlacing, FeedReaction, JoinRequest, Member, Removal, Role
from games.models import Actor, Invitation, Seat, Status, Table, TableKind
from games.tables.actions import all_tables, lobby, profile_seats, seats
from games.tables.actions.locking import LockedTable, lock_caller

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
        _leave_lobbies(club, person)
    # A member's profile can sit at the club's tables without being in the club.
    everyone = ids.union(Player.objects.filter(keeper__in=ids).values_list("id", flat=True))
    _return_lent_profiles(club, everyone)
    # Together, so that none wins for being the last. Nobody else can play the other seats of their devices.
    tables = _tables_of(*everyone).filter(club_id=club.id)
    resign_seats(tables, lambda seat: bool({seat.player_id, seat.profile_id} & everyone))
    club.members.filter(player__in=ids).delete()
    announce(club.id, *ids)


def _return_lent_profiles(club: Club, leaving: set[str]) -> None:
    """Somebody else's profile plays on, from its keeper's device."""

    def give_back(locked: LockedTable) -> None:
        for seat in locked.seats:
            if seat.profile and seat.player_id in leaving and seat.profile_id not in leaving:
                profile_seats.return_to_keeper(seat, seat.profile)
        locked.save()

    lent = Seat.objects.filter(player__in=leaving, profile__isnull=False).exclude(profile__in=leaving)
    running = lent.filter(table__club_id=club.id, table__status=Status.PLAYING)
    all_tables.change_each(set(running.values_list("table", flat=True)), give_back)


def _leave_lobbies(club: Club, person: Player) -> None:
    theirs = Invitation.objects.filter(Q(player=person) | Q(by=person) | Q(player__keeper=person))
    seated = Seat.objects.filter(Q(player=person) | Q(profile=person) | Q(profile__in=person.profiles.all()))

    def is_theirs(seat: Seat) -> bool:
        return person.id in (seat.player_id, seat.profile_id, seat.profile and seat.profile.keeper_id)

    def leave(locked: LockedTable) -> None:
        if locked.table.status != Status.LOBBY:
            return
        if locked.table.host_id == person.id:
            lobby.close(locked)
            return
        invited = theirs.filter(table=locked.table.id).values_list("player", flat=True)
        lobby.withdraw_invitations(locked, list(invited))
        lobby.free(locked, [seat for seat in locked.seats if is_theirs(seat)])

    lobbies = Table.objects.filter(club_id=club.id, kind=TableKind.CLUB, status=Status.LOBBY)
    at = Q(host=person) | Q(id__in=seated.values("table")) | Q(id__in=theirs.values("table"))
    all_tables.change_each(lobbies.filter(at).values_list("id", flat=True), leave)


def _tables_of(*ids: str) -> QuerySet[Table]:
    held = Seat.objects.filter(Q(player__in=ids) | Q(profile__in=ids))
    return Table.objects.filter(id__in=held.values("table"))


def resign_games(person: Player, **of_table: str) -> None:
    """Those of their running games whose table has these values."""
    resign_seats(_tables_of(person.id).filter(**of_table), lambda seat: seat.person_id == person.id)


def resign_seats(tables: QuerySet[Table], is_theirs: Callable[[Seat], bool]) -> None:
    def resign(locked: LockedTable) -> None:
        theirs = [seat for seat in locked.seats if is_theirs(seat) and not seat.resigned]
        if theirs and locked.table.status == Status.PLAYING:
            seats.give_up(locked, theirs, Actor.PLAYER)

    running = tables.filter(status=Status.PLAYING)
    # All are locked first: a season's tables share their players' notices, so locks could cross a timeout's.
    locked_ids = running.select_for_update(no_key=True).order_by("id").values_list("id", flat=True)
    all_tables.change_each(locked_ids, resign)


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
