"""Takes locked players off the tables of a club or a tournament that they leave."""

from collections.abc import Callable

from django.db.models import Q, QuerySet

from accounts.models import Player
from games.clubs.models import Club
from games.models import Actor, Invitation, Seat, Status, Table, TableKind
from games.tables.actions import all_tables, lobby, profile_seats, seats
from games.tables.actions.locking import LockedTable


def leave_lobbies(club: Club, person: Player) -> None:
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


def leave_games(club: Club, ids: set[str]) -> None:
    # A member's profile can sit at the club's tables without being in the club.
    everyone = ids.union(Player.objects.filter(keeper__in=ids).values_list("id", flat=True))
    _return_lent_profiles(club, everyone)
    # Together, so that none wins for being the last. Nobody else can play the other seats of their devices.
    tables = _tables_of(*everyone).filter(club_id=club.id)
    resign_seats(tables, lambda seat: bool({seat.player_id, seat.profile_id} & everyone))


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
