"""The avatar that each seat shows. No two people at a table have the same."""

from collections.abc import Collection, Sequence

from accounts.models import AVATARS
from games.models import Seat, SeatKind

PEOPLE = (SeatKind.HUMAN, SeatKind.LOCAL)


def avatars_at(seats: Sequence[Seat]) -> list[str]:
    """By seat. Each person has their own if it is free, else the one given when they sat down, else any."""
    shown = [seat.avatar for seat in seats]
    if len(set(shown)) == len(shown):
        return shown
    people = [i for i, seat in enumerate(seats) if seat.kind in PEOPLE and shown[i] in AVATARS]
    # A player who was given one came after the player who has theirs.
    people.sort(key=lambda i: seats[i].kind == SeatKind.HUMAN and bool(seats[i].given_avatar))
    owners = {shown[i]: i for i in reversed(people)}
    for i in reversed([i for i in people if owners[shown[i]] != i]):
        shown[i] = _first_free(seats[i].given_avatar or shown[i], owners)
        owners[shown[i]] = i
    return shown


def avatar_to_give(newcomer: Seat, seats: Sequence[Seat]) -> str:
    """Nothing for a player whose own is free."""
    others = [seat for seat in seats if seat.kind in PEOPLE and seat is not newcomer]
    taken = set(avatars_at(others)) & set(AVATARS)
    needs_one = newcomer.kind == SeatKind.LOCAL or newcomer.avatar in taken
    return _first_free(newcomer.avatar, taken) if needs_one else ""


def _first_free(wanted: str, taken: Collection[str]) -> str:
    first = AVATARS.index(wanted)
    return next(one for one in AVATARS[first:] + AVATARS[:first] if one not in taken)
