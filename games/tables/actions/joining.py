"""Seats a player or a profile who comes to a lobby: by its link, an invitation or a rematch."""

from django.utils.translation import gettext_lazy as _

from accounts.models import Player, blocked_with
from core.errors import ApiError
from core.names import tidy_code
from games.models import Invitation, Seat, SeatKind, Status, Table
from games.tables import queries
from games.tables.actions import head_starts, lobby
from games.tables.actions.locking import LockedTable
from games.tables.avatars import avatars_at
from games.tables.loaded import LoadedTable
from games.tables.notices import seats as seat_notices


def invited_table(typed_code: str) -> str | None:
    return Table.objects.filter(invite_code=tidy_code(typed_code)).values_list("id", flat=True).first()


def join(locked: LockedTable, player: Player) -> None:
    if any(seat.kind == SeatKind.HUMAN for seat in locked.seats_of(player.id)):
        return
    _require_may_join(locked, player.id)
    seat_with_locals(locked, player)
    _finish_joining(locked, player.id)


def join_as_profile(locked: LockedTable, profile: Player, *, on_inviters_device: bool = False) -> None:
    """Its keeper asks. It plays on another's device only if that player has invited it, so both agree."""
    if locked.seats_of_profile(profile.id):
        return
    _require_may_join(locked, profile.id)
    device = _inviter(locked, profile) if on_inviters_device else None
    by_link = not (locked.is_invited(profile.id) or locked.has_member(profile.keeper_id))
    seat, earlier_head_start = lobby.seat_person(locked, profile, device, by_link=by_link), 0
    for previous in queries.load_many([locked.table.previous_id]) if locked.table.previous_id else []:
        seat.earlier_wins = sum(map(previous.series_wins, previous.seats_of_profile(profile.id)))
        earlier_head_start = max(map(previous.head_start, previous.seats_of_profile(profile.id)), default=0)
    head_starts.bring(locked, seat, earlier_head_start)
    _finish_joining(locked, profile.id)


def _require_may_join(locked: LockedTable, person_id: str) -> None:
    if locked.table.status == Status.PLAYING and len(locked.seats) == locked.table.planned_seats:
        raise lobby.table_full()
    locked.require(Status.LOBBY)
    locked.require_admitted(person_id)
    require_no_block(locked, person_id)


def _finish_joining(locked: LockedTable, person_id: str) -> None:
    lobby.withdraw_invitations(locked, [person_id])
    seat_notices.withdraw(locked.table.id, person_id)
    lobby.start_if_full(locked)


def require_no_block(locked: LockedTable, player_id: str, leaving: str = "") -> None:
    """Refuses a player who has a block with a member. It gives no reason, which would reveal the block."""
    if blocked_with(player_id) & locked.people_ids - {leaving}:
        raise ApiError("forbidden", _("You can’t sit at this table."))


def _inviter(locked: LockedTable, profile: Player) -> Player:
    invitation = Invitation.objects.filter(table=locked.table.id, player=profile).first()
    if not (invitation and locked.has_member(invitation.by_id)):
        message = _("Nobody who is at this table has invited this profile by name.")
        raise ApiError("forbidden", message, field="on_inviters_device")
    return invitation.by


def seat_with_locals(locked: LockedTable, player: Player) -> None:
    """Seats a player. At a rematch, those who shared their phone come too."""
    previous = queries.load_many([locked.table.previous_id]) if locked.table.previous_id else []
    earlier = [seat for loaded in previous for seat in loaded.seats_of(player.id)]
    if own := [seat for seat in earlier if seat.kind == SeatKind.HUMAN]:
        seat_again(locked, previous[0], max(own, key=previous[0].series_wins))
    else:
        by_link = not locked.is_invited(player.id)
        head_starts.bring(locked, lobby.take_seat(locked, SeatKind.HUMAN, player, by_link=by_link))
    for loaded in previous:
        seat_locals_again(locked, loaded, player.id)


def seat_locals_again(locked: LockedTable, previous: LoadedTable, player_id: str) -> None:
    """Not somebody else's profile, whose keeper agreed to one game, nor one that a block keeps out."""
    for seat in previous.seats_of(player_id):
        profile = seat.profile
        stays_out = profile and (
            profile.keeper_id != player_id
            or profile.id in locked.people_ids
            or blocked_with(profile.id) & locked.people_ids
        )
        if seat.kind == SeatKind.LOCAL and locked.open_seats and not stays_out:
            seat_again(locked, previous, seat)
            lobby.withdraw_invitations(locked, [profile.id] if profile else [])


def seat_again(locked: LockedTable, previous: LoadedTable, earlier: Seat) -> None:
    """Whoever had that seat in the previous game sits down, with their face, wins and head start."""
    seat = lobby.take_seat(locked, earlier.kind, earlier.player, earlier.name)
    seat.bot_level, seat.earlier_wins = earlier.bot_level, previous.series_wins(earlier)
    seat.profile = earlier.profile
    head_starts.bring(locked, seat, previous.head_start(earlier))
    face = avatars_at(previous.seats)[earlier.number]
    if seat.kind == SeatKind.LOCAL or (seat.player and face != seat.player.avatar):
        seat.given_avatar = face
    else:
        seat.given_avatar = ""
