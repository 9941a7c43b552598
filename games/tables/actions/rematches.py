"""Playing again with the same people."""

from django.utils.translation import gettext_lazy as _

from accounts.models import Player, blocked_with
from core.errors import ApiError
from games.models import Seat, SeatKind, Status, Table
from games.tables import store
from games.tables.actions import head_starts, invitations, joining, lobby, watching
from games.tables.actions.locking import LockedTable

KEPT = ("kind", "club_id", "game", "options", "turn_seconds", "auto_start", "on_timeout", "allow_text")


def rematch(finished: LockedTable, player: Player, *, waits: bool = False) -> LockedTable:
    """The rematch that the player is at, else the one that they can join, else a new one.

    If they have finished it too, this is asked of that game, so that the series goes on.
    With `waits`, a new one starts only when its host says so.
    """
    finished.require_allowed("rematch")
    finished.require(Status.FINISHED)
    finished.require_admitted(player.id)
    while True:
        follow_ups = _follow_ups(finished)
        mine = [one for one in follow_ups if player.id in one.member_ids]
        if not mine:
            return _join_one(follow_ups, finished, player) or _create(finished, player, follow_ups, waits)
        if unfinished := [one for one in mine if one.table.status != Status.FINISHED]:
            return unfinished[0]
        finished = mine[0]


def _follow_ups(finished: LockedTable) -> list[LockedTable]:
    """Oldest first."""
    tables = Table.objects.filter(previous=finished.table.id).exclude(status=Status.CANCELLED)
    locked = (store.lock(one) for one in tables.order_by("created_at", "id").values_list("id", flat=True))
    return [
        LockedTable(rows, finished.unit) for rows in locked if rows and rows[0].status != Status.CANCELLED
    ]


def _join_one(follow_ups: list[LockedTable], finished: LockedTable, player: Player) -> LockedTable | None:
    blocked = blocked_with(player.id)
    with_room = [
        one
        for one in follow_ups
        if one.table.status == Status.LOBBY and one.open_seats and not blocked & one.people_ids
    ]
    if not with_room or not _played(finished, player):
        return None
    for one in with_room:
        # The finished table serves as the rematch's first link, and is replaced with it.
        if any(each.contact_id == player.id for each in one.invited) or not one.table.invite_code_replaced:
            if _had_own_seat(finished, player):
                joining.join(one, player)
            else:
                joining.seat_locals_again(one, finished, player.id)
                if not one.has_member(player.id):
                    continue
                lobby.start_if_full(one)
            return one
    if not any(one.table.invite_code_replaced for one in with_room):
        return None
    raise ApiError("forbidden", _("The link of this rematch was replaced. Ask its host for the new one."))


def _create(finished: LockedTable, asker: Player, follow_ups: list[LockedTable], waits: bool) -> LockedTable:
    table, host, blocked = finished.table, finished.table.host, blocked_with(asker.id)
    if (
        host is None
        or host.id in blocked
        or _played(finished, host)
        or not finished.policy.admits(table, host.id)
    ):
        host = asker
    kept = {name: getattr(table, name) for name in KEPT}
    kept["auto_start"] &= not waits
    locked = lobby.create_table(
        host, seats=len(finished.seats), previous=table, earlier_games=table.earlier_games + 1, **kept
    )
    if _had_own_seat(finished, asker):
        joining.seat_with_locals(locked, asker)
    for device in dict.fromkeys([asker, host]):
        if not _had_own_seat(finished, device):
            joining.seat_locals_again(locked, finished, device.id)
    for seat in finished.seats:
        if seat.kind == SeatKind.BOT:
            joining.seat_again(locked, finished, seat)
    left_out = blocked | blocked_with(host.id) | {asker.id}
    others = dict.fromkeys(one for seat in finished.seats if (one := _to_invite(finished, seat)))
    left_out |= {player.id for player in others if not finished.policy.admits(table, player.id)}
    invitations.send(locked, asker, [one for one in others if one.id not in left_out | locked.people_ids])
    for seat in finished.seats:
        if seat.person_id and locked.is_invited(seat.person_id):
            head_starts.promise(locked, seat.person_id, finished.head_start(seat))
    if not follow_ups:
        table.rematch_id = locked.table.id
        # Whoever a block leaves out would find the new link at the finished table.
        if not (left_out - {asker.id}) & finished.member_ids:
            watching.follow_rematch(finished, locked)
        finished.save()
    lobby.start_if_full(locked)
    return locked


def _to_invite(finished: LockedTable, seat: Seat) -> Player | None:
    """A profile that shared its keeper's phone comes with them."""
    if not (seat.profile and seat.player):
        return seat.player if seat.kind == SeatKind.HUMAN else None
    comes_along = seat.profile.keeper_id == seat.player_id and _had_own_seat(finished, seat.player)
    return None if comes_along else seat.profile


def _played(finished: LockedTable, player: Player) -> bool:
    """Or brought a profile to somebody else's table."""
    is_guest = player.id != finished.table.host_id and bool(finished.seats_of(player.id))
    return is_guest or _had_own_seat(finished, player)


def _had_own_seat(finished: LockedTable, player: Player) -> bool:
    return any(seat.kind == SeatKind.HUMAN for seat in finished.seats_of(player.id))
