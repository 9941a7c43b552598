"""The faces around a table."""

from collections.abc import Sequence

from accounts.models import AVATARS
from games.models import Seat, SeatKind


def avatars_at(seats: Sequence[Seat]) -> list[str]:
    """By seat. Someone on a shared phone has chosen none, and gets one that nobody else here wears."""
    worn = {seat.avatar for seat in seats if seat.kind == SeatKind.HUMAN}
    faces = []
    for seat in seats:
        face = seat.avatar
        if seat.kind == SeatKind.LOCAL:
            first = AVATARS.index(face)
            face = next(one for one in AVATARS[first:] + AVATARS[:first] if one not in worn)
            worn.add(face)
        faces.append(face)
    return faces
