"""Invitations by name: to a friend, and to a rematch."""

from django.utils.translation import gettext_lazy as _

from accounts.models import Player, are_friends, blocked_with
from core.errors import ApiError
from games.models import Invitation, SeatKind, Status
from games.tables import store
from games.tables.actions import lobby
from games.tables.actions.locking import LockedTable

KEPT_FOR_A_REMATCH = ("game", "options", "turn_seconds", "auto_start", "on_timeout", "allow_text")


def invite(locked: LockedTable, by: Player, player_id: str) -> None:
    if not are_friends(by.id, player_id) or blocked_with(player_id) & locked.member_ids:
        raise ApiError("forbidden", _("You can’t invite this player. Only friends can be invited by name."))
    if player_id in locked.member_ids or any(player.id == player_id for player in locked.invited):
        return
    locked.require(Status.LOBBY)
    if all(seat.kind != SeatKind.OPEN for seat in locked.seats):
        raise lobby.table_full()
    _send(locked, by, [Player.objects.get(id=player_id)])
    locked.save()


def decline(locked: LockedTable, player_id: str) -> None:
    if any(player.id == player_id for player in locked.invited):
        lobby.withdraw_invitations(locked, [player_id])
        locked.save()


def _send(locked: LockedTable, by: Player, players: list[Player]) -> None:
    Invitation.objects.bulk_create(Invitation(table=locked.table, player=player, by=by) for player in players)
    locked.invited = [*locked.invited, *players]
    locked.changes.invited, locked.changes.by = players, by.id


def rematch(finished: LockedTable, player: Player) -> LockedTable:
    """The one follow-up of a table, made by the first who asks. Only a cancelled one is ever replaced."""
    finished.require(Status.FINISHED)
    plays = any(seat.kind == SeatKind.HUMAN for seat in finished.seats_of(player.id))
    if finished.table.rematch_id and (rows := store.lock(finished.table.rematch_id)):
        follow_up = LockedTable(rows, finished.unit)
        if follow_up.table.status != Status.CANCELLED:
            if plays or player.id not in follow_up.member_ids:
                lobby.join(follow_up, player)
            return follow_up
    follow_up = _create_rematch(finished, player, plays)
    finished.table.rematch_id = follow_up.table.id
    finished.save()
    return follow_up


def _create_rematch(finished: LockedTable, host: Player, plays: bool) -> LockedTable:
    table = finished.table
    kept = {name: getattr(table, name) for name in KEPT_FOR_A_REMATCH}
    locked = lobby.create_table(
        host, seats=len(finished.seats), previous=table, earlier_games=table.earlier_games + 1, **kept
    )
    if plays:
        lobby.seat_with_locals(locked, host)
    for seat in finished.seats:
        if seat.kind == SeatKind.BOT or (
            not plays and seat.kind == SeatKind.LOCAL and seat.player_id == host.id
        ):
            again = lobby.take_seat(locked, seat.kind, seat.player, seat.name)
            again.bot_level, again.earlier_wins = seat.bot_level, lobby.wins_after(seat)
    left_out = blocked_with(host.id) | {host.id}
    others = {
        seat.player_id: seat.player for seat in finished.seats if seat.player and seat.kind == SeatKind.HUMAN
    }
    _send(locked, host, [player for player in others.values() if player.id not in left_out])
    lobby.start_if_full(locked)
    return locked
