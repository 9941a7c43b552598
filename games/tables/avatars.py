"""The avatar that each seat shows."""

from collections.abc import Sequence

from accounts.models import AVATARS
from games.models import Seat, SeatKind


def avatars_at(seats: Sequence[Seat]) -> list[str]:
    """By seat. Someone on a shared phone has chosen none, and gets one that no other seat has."""
    taken = {seat.avatar for seat in seats if seat.kind == SeatKind.HUMAN}
    avatars = []
    for seat in seats:
        avatar = seat.avatar
        if seat.kind == SeatKind.LOCAL:
            first = AVATARS.index(avatar)
            avatar = next(one for one in AVATARS[first:] + AVATARS[:first] if one not in taken)
            taken.add(avatar)
        avatars.append(avatar)
    return avatars
