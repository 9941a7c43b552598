"""Creates a table, fills and frees its seats, and starts its game."""

from collections.abc import Mapping
from typing import Any

from django.utils import translation
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from core.errors import ApiError
from core.names import new_code
from games.models import EntryKind, Invitation, Seat, SeatKind, Status, Table
from games.rules import options
from games.rules.chance import new_seed
from games.rules.game import Game
from games.rules.registry import GAMES
from games.tables import schemas
from games.tables.actions import head_starts, watching
from games.tables.actions.away import away_until
from games.tables.actions.locking import LockedTable
from games.tables.actions.unit_of_work import UnitOfWork
from games.tables.avatars import avatar_to_give
from games.tables.notices import seats as seat_notices
from games.tables.opening import opening

INVITE_CODE_LENGTH = 10
BOT_NAMES = ("Bip", "Zou", "Tac", "Pop", "Gus", "Fizz", "Dodo", "Kiwi")


def create_table(
    host: Player | None, *, game: str, seats: int, options: Mapping[str, Any], **settings: Any
) -> LockedTable:
    """An empty table, which the caller goes on to save."""
    rules = GAMES[game]
    require_seats(rules, seats)
    table = Table.objects.create(
        host=host,
        game=game,
        rules_version=rules.rules_version,
        options=checked_options(rules, options, seats),
        planned_seats=seats,
        invite_code=new_code(INVITE_CODE_LENGTH),
        **settings,
    )
    rows = Seat.objects.bulk_create(Seat(table=table, number=number) for number in range(seats))
    return LockedTable((table, rows, []), UnitOfWork())


def require_seats(rules: Game[Any], seats: int, field: str = "seats") -> None:
    if not rules.min_seats <= seats <= rules.max_seats:
        message = _("{game} is for {min_seats} to {max_seats} players.")
        limits = {"min_seats": rules.min_seats, "max_seats": rules.max_seats}
        raise ApiError("invalid", format_lazy(message, game=rules.name, **limits), field=field)


def checked_options(
    rules: Game[Any], given: Mapping[str, Any], seats: int, code: str = "invalid"
) -> options.Values:
    try:
        return options.fill(rules.options, given, seats)
    except options.BadOption as error:
        raise ApiError(code, error.text.render(translation), field="options") from None


def take_seat(
    locked: LockedTable, kind: str, player: Player | None = None, name: str = "", *, by_link: bool = False
) -> Seat:
    if not locked.open_seats:
        raise table_full()
    seat = locked.next_seat(by_link=by_link)
    if kind == SeatKind.BOT:  # A free seat's head start was meant for a person.
        head_starts.give(locked, seat, 0)
    seat.kind, seat.player, seat.name = kind, player, name
    seat.away_until = away_until(player.id) if player else None
    if player:
        seat.is_program = kind == SeatKind.HUMAN and player.is_program
        seat.given_avatar = avatar_to_give(seat, locked.seats)
    return seat


def seat_person(
    locked: LockedTable, person: Player, device: Player | None = None, *, by_link: bool = False
) -> Seat:
    """A profile is played from `device`, or else from its keeper's."""
    if not person.keeper_id:
        return take_seat(locked, SeatKind.HUMAN, person, by_link=by_link)
    seat = take_seat(locked, SeatKind.LOCAL, device or person.keeper, person.name, by_link=by_link)
    seat.profile, seat.given_avatar = person, person.avatar
    seat.given_avatar = avatar_to_give(seat, locked.seats)
    return seat


def table_full() -> ApiError:
    return ApiError("table_full", _("Every seat is taken."))


def add_bot(locked: LockedTable, player_id: str, level: str) -> None:
    locked.require_host(player_id)
    locked.require(Status.LOBBY)
    seat_bot(locked, level)
    start_if_full(locked)


def seat_bot(locked: LockedTable, level: str) -> None:
    name = next(name for name in BOT_NAMES if all(seat.name != name for seat in locked.seats))
    take_seat(locked, SeatKind.BOT, name=name).bot_level = level


def add_local(locked: LockedTable, player: Player, name: str) -> None:
    locked.require(Status.LOBBY)
    take_seat(locked, SeatKind.LOCAL, player, name)
    start_if_full(locked)


def leave(locked: LockedTable, player_id: str) -> None:
    locked.require(Status.LOBBY)
    if player_id == locked.table.host_id:
        raise ApiError("forbidden", _("You host this table: cancel it instead."))
    free(locked, locked.seats_of(player_id))


def remove_seat(locked: LockedTable, player_id: str, number: int) -> None:
    """The host frees any seat, and a player the local seats that they added."""
    if not 0 <= number < len(locked.seats):
        raise ApiError("not_found", _("There is no such seat."))
    seat = locked.seats[number]
    if (seat.kind, seat.player_id) != (SeatKind.LOCAL, player_id):
        locked.require_host(player_id)
    locked.require(Status.LOBBY)
    if seat.kind == SeatKind.HUMAN and seat.player_id and seat.player_id != player_id:
        remove_player(locked, seat.player_id)
    elif seat.player_id and seat.player_id != player_id and locked.seats_of(seat.player_id) == [seat]:
        remove_player(locked, seat.player_id)  # A keeper who was here only for a profile.
    elif seat.kind != SeatKind.OPEN:
        free(locked, [seat])


def remove_player(locked: LockedTable, player_id: str) -> None:
    """Ends their invitations, but for those of a rematch, and the watch link, which they could see."""
    table = locked.table
    seat_notices.record_removal(table.id, player_id)
    theirs = Invitation.objects.filter(table=table.id, by=player_id)
    theirs = theirs.exclude(player__seats__table=table.previous_id or "")
    withdraw_invitations(locked, list(theirs.values_list("player", flat=True)))
    free(locked, locked.seats_of(player_id))
    watching.revoke_link(locked)


def free(locked: LockedTable, seats: list[Seat]) -> None:
    locked.table.someone_left |= any(seat.kind == SeatKind.HUMAN or seat.profile_id for seat in seats)
    for seat in seats:
        seat.kind, seat.player, seat.name, seat.bot_level = SeatKind.OPEN, None, "", ""
        seat.earlier_wins, seat.away_until, seat.given_avatar, seat.is_program = 0, None, "", False
        seat.profile = None
        head_starts.give(locked, seat, 0)
    locked.save()


def replace_invite_code(locked: LockedTable, player_id: str) -> None:
    locked.require_host(player_id)
    locked.require(Status.LOBBY)
    renew_invite_code(locked)


def renew_invite_code(locked: LockedTable) -> None:
    locked.table.invite_code, locked.table.invite_code_replaced = new_code(INVITE_CODE_LENGTH), True
    locked.save()


def cancel(locked: LockedTable, player_id: str) -> None:
    locked.require_host(player_id)
    if locked.table.status != Status.CANCELLED:
        locked.require(Status.LOBBY)
        close(locked)


def close(locked: LockedTable) -> None:
    locked.table.status = Status.CANCELLED
    withdraw_invitations(locked, [player.id for player in locked.invited])
    locked.save()


def withdraw_invitations(locked: LockedTable, player_ids: list[str]) -> None:
    if withdrawn := [player for player in locked.invited if player.id in player_ids]:
        Invitation.objects.filter(table=locked.table.id, player__in=withdrawn).delete()
        locked.invited = [player for player in locked.invited if player not in withdrawn]
        for player in withdrawn:
            head_starts.promise(locked, player.id, 0)
            locked.unit.publish(player.contact_id, schemas.InvitationsMessage())


def start(locked: LockedTable, player_id: str) -> None:
    locked.require_host(player_id)
    if locked.table.status in (Status.PLAYING, Status.FINISHED):
        return
    locked.require(Status.LOBBY)
    taken, least = [seat for seat in locked.seats if seat.kind != SeatKind.OPEN], locked.game.min_seats
    if len(taken) < least:
        raise ApiError(
            "wrong_status", format_lazy(_("It takes at least {least} players to start."), least=least)
        )
    checked_options(locked.game, locked.options, len(taken), "wrong_status")
    Seat.objects.filter(table=locked.table.id, kind=SeatKind.OPEN).delete()
    head_starts.store(locked, [locked.head_start(seat) for seat in taken])
    locked.seats = taken
    for number, seat in enumerate(taken):
        if seat.number != number:  # One by one, since it may take the number that the last one had.
            Seat.objects.filter(pk=seat.pk).update(number=number)
            seat.number = number
    start_game(locked)
    locked.save()


def start_if_full(locked: LockedTable) -> None:
    """Saves the table. If its last seat was just filled, the game starts in the same change."""
    if locked.table.auto_start and not locked.open_seats:
        start_game(locked)
    locked.save()


def start_game(locked: LockedTable, seed: bytes | None = None) -> None:
    """Deals to the seats as they are. The caller saves the table."""
    table, seed = locked.table, seed or new_seed()
    table.status, table.seed, table.moved_seqs = Status.PLAYING, seed.hex(), [0] * len(locked.seats)
    state, events = opening(table, len(locked.seats))
    withdraw_invitations(locked, [player.id for player in locked.invited])
    locked.log(EntryKind.START, None, "", events)
    locked.advance(state)
