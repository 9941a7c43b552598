"""What becomes of a profile's seats when it is edited or erased, or changes device."""

from typing import Any

from django.dispatch import receiver

from accounts import signals
from accounts.models import Player
from games.models import Seat, SeatKind, Status
from games.tables import schemas
from games.tables.actions import all_tables, former_players, lobby
from games.tables.actions.away import away_until
from games.tables.actions.locking import LockedTable
from games.tables.avatars import avatar_to_give


@receiver(signals.profile_edited)
def _copy_looks(profile: Player, **_: Any) -> None:
    def copy(locked: LockedTable) -> None:
        for seat in locked.seats_of_profile(profile.id):
            seat.name, seat.given_avatar = profile.name, profile.avatar
            seat.given_avatar = avatar_to_give(seat, locked.seats)
        locked.save()

    def copy_rows() -> None:
        seats = Seat.objects.filter(profile=profile)
        seats.update(name=profile.name)
        over = seats.filter(table__status__in=[Status.FINISHED, Status.CANCELLED])
        over.update(given_avatar=profile.avatar)

    all_tables.change_all(profile, copy, copy_rows)


@receiver(signals.moving_out)
def _take_seats_along(profile: Player, **_: Any) -> None:
    """The device that played them sees no more of them. Nor does its holiday hold their clocks."""
    own = {"kind": SeatKind.HUMAN, "player": profile, "profile": None, "name": "", "away_until": None}

    def take(locked: LockedTable) -> None:
        for seat in locked.seats_of_profile(profile.id):
            for field, value in own.items():
                setattr(seat, field, value)
            if seat.given_avatar == profile.avatar:
                seat.given_avatar = ""
        if profile in locked.invited:
            locked.unit.publish(profile.contact_id, schemas.InvitationsMessage())
        locked.save()

    def take_rows() -> None:
        Seat.objects.filter(profile=profile).update(given_avatar="", **own)

    all_tables.change_all(profile, take, take_rows)


def return_to_keeper(seat: Seat, profile: Player) -> None:
    """For one that played on another device. Its clock now waits for its keeper's holiday."""
    seat.player, seat.away_until = profile.keeper, away_until(profile.contact_id)


def erase(profile: Player) -> None:
    """The other seats of its device play on."""
    nobody: dict[str, Any] = {"player": None, "profile": None, "name": "", "orders": {}, "away_until": None}

    def withdraw(locked: LockedTable) -> None:
        lobby.withdraw_invitations(locked, [profile.id])
        for seat in locked.seats_of_profile(profile.id):
            # Alone on its device, it is rated like any erased player, so its rivals keep their win.
            if len(locked.seats_of(seat.player_id)) == 1:
                seat.kind = SeatKind.HUMAN
            for field, value in nobody.items():
                setattr(seat, field, value)
        former_players.settle(locked)

    def withdraw_rows() -> None:
        Seat.objects.filter(profile=profile).update(**nobody)

    all_tables.change_all(profile, withdraw, withdraw_rows)
