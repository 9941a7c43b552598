"""Checks and plays the moves that players send."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import msgspec
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from core.errors import ApiError
from core.outages import is_outage
from core.transactions import is_lock_failure, write_transaction
from games.models import Actor, EntryKind, LogEntry, Seat, Status
from games.rules.game import Move
from games.tables import store
from games.tables.actions import seats
from games.tables.actions.locking import LockedTable
from games.tables.actions.unit_of_work import UnitOfWork
from games.tables.loaded import no_such_table

# For the rows of players and ratings, which a move also needs. Every other move waits meanwhile.
LOCK_SECONDS = 0.05


@dataclass
class MoveRequest:
    table_id: str
    player_id: str
    decision: int
    move: Any
    seat: int | None = None


@dataclass
class PlayedMove:
    table: LockedTable
    seat: int
    seq: int


def play_batch(requests: Sequence[MoveRequest]) -> Sequence[PlayedMove | Exception]:
    """Plays them in one transaction, and gives each one's outcome once it is committed.

    A move that needs a row that is locked elsewhere gets `TableBusy`.
    """
    try:
        with write_transaction():
            unit = UnitOfWork(defer_writes=True)
            free, busy = store.lock_free({request.table_id for request in requests}, LOCK_SECONDS)
            tables = {table_id: LockedTable(rows, unit) for table_id, rows in free.items()}
            outcomes = [
                store.TableBusy()
                if request.table_id in busy
                else _play(tables.get(request.table_id), request)
                for request in requests
            ]
            unit.flush()
        return outcomes
    except Exception as error:
        if is_outage(error) and not is_lock_failure(error):
            return [error] * len(requests)
        if len(requests) > 1:  # All were rolled back. One table's fault must not fail the others.
            return [play_batch([request])[0] for request in requests]
        return [store.TableBusy() if is_lock_failure(error) else error]


def _play(locked: LockedTable | None, request: MoveRequest) -> PlayedMove | ApiError:
    if locked is None:
        return no_such_table()
    try:
        seat, move = _validate(locked, request)
    except ApiError as error:
        return error
    if move is not None:
        seats.take_control(locked, seat)
        locked.play(seat, move, Actor.PLAYER)
        locked.save()
    return PlayedMove(locked, seat.number, locked.table.seq)


def _validate(locked: LockedTable, request: MoveRequest) -> tuple[Seat, Move | None]:
    """The move to play, or None if it has been played already. It changes nothing."""
    table = locked.table
    locked.require_member(request.player_id)
    move = _parse(locked, request.move)
    if request.seat is None and len(locked.seats_of(request.player_id)) > 1:
        raise ApiError("invalid", _("You hold several seats here: say which one moves."), field="seat")
    seat = locked.seat_of(request.player_id, request.seat)
    if request.decision != table.decision or seat.number not in locked.waiting_for or seat.resigned:
        _require_repeat(locked, seat, request.decision, move)
        return seat, None
    if table.seed_secret_until and table.seed_secret_until <= locked.now:  # Other tables show its seed.
        raise ApiError("wrong_status", _("This deal’s day has ended. The stand-in finishes the game."))
    if table.frozen:
        raise ApiError(
            "wrong_status", _("An organiser has frozen this game. It goes on when they resume it.")
        )
    if move not in locked.game.legal_moves(locked.state, seat.number):
        raise ApiError("illegal_move", _("That move is not possible now. Choose another."))
    return seat, move


def _parse(locked: LockedTable, data: Any) -> Move:
    try:
        return locked.game.read_move(data)
    except msgspec.ValidationError as error:
        name, cause = locked.game.name, str(error)[:120]
        raise ApiError(
            "invalid",
            format_lazy(_("This is not a move of {name} ({cause})."), name=name, cause=cause),
            field="move",
        ) from None


def _require_repeat(locked: LockedTable, seat: Seat, decision: int, move: Move) -> None:
    """Refuses a move that nobody is waiting for, unless it repeats the player's own answer."""
    locked.unit.flush()  # The first of a double tap may be in this batch, and not written yet.
    answers = LogEntry.objects.filter(
        table=locked.table.id, kind=EntryKind.MOVE, decision=decision, seat=seat.number
    )
    if earlier := answers.first():
        if earlier.by != Actor.PLAYER:
            raise ApiError("already_answered", _("Too late: this turn has been played for you."))
        if locked.game.read_move(earlier.move) == move:
            return
        raise ApiError("already_answered", _("You have already played this turn."))
    locked.require(Status.PLAYING)
    if decision != locked.table.decision:
        raise ApiError("stale_decision", _("The game has moved on. Look at the table again."))
    raise ApiError("not_your_turn", _("It’s not your turn."))
