"""Head starts in a lobby. One belongs to whoever sits at a seat, is invited, or will take a free seat."""

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from core.errors import ApiError
from games.models import Seat, Status
from games.tables.actions.locking import LockedTable


def require_offered(locked: LockedTable, size: int, field: str) -> None:
    """A lobby may start with fewer seats, which allows every size that it allowed before."""
    sizes = [0, *locked.game.head_start_sizes(len(locked.seats), locked.options)]
    if size not in sizes:
        message = _("At this table, a head start must be one of: {sizes}.")
        raise ApiError("invalid", format_lazy(message, sizes=", ".join(map(str, sizes))), field=field)


def give(locked: LockedTable, seat: Seat, size: int) -> None:
    store(locked, [size if other is seat else locked.head_start(other) for other in locked.seats])


def store(locked: LockedTable, by_seat: list[int]) -> None:
    locked.table.head_starts = by_seat if any(by_seat) else []


def promise(locked: LockedTable, player_id: str, size: int) -> None:
    """To an invited player, who has no seat yet."""
    locked.table.invited_head_starts.pop(player_id, None)
    if size:
        locked.table.invited_head_starts[player_id] = size


def choose(
    locked: LockedTable, host_id: str, size: int, seat: int | None = None, player_id: str | None = None
) -> None:
    """For a seat, taken or free, or else for an invited player, who may have just sat down."""
    locked.require_host(host_id)
    locked.require(Status.LOBBY)
    require_offered(locked, size, "size")
    named = [one for one in locked.seats if one.number == seat or (player_id and one.person_id == player_id)]
    if named:
        give(locked, named[0], size)
    elif player_id and locked.is_invited(player_id):
        promise(locked, player_id, size)
    elif player_id:
        raise ApiError("not_found", _("This player is neither seated nor invited here."))
    else:
        raise ApiError("not_found", _("There is no such seat."))
    locked.save()


def bring(locked: LockedTable, seat: Seat, earlier: int = 0) -> None:
    """A newcomer's own replaces the free seat's: that of their invitation, or else of their previous game."""
    invited = locked.is_invited(seat.person_id)
    if size := locked.table.invited_head_starts.get(seat.person_id, 0) if invited else earlier:
        give(locked, seat, size)
