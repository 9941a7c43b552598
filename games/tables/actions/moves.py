"""A move, from whoever it comes."""

import threading
import time
from collections import deque
from collections.abc import Callable, Sized
from dataclasses import dataclass
from typing import Any

import msgspec
from django.db import InterfaceError, OperationalError
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from core.errors import ApiError
from games.models import Actor, EntryKind, LogEntry, Seat, Status
from games.rules.game import IllegalMove, Move
from games.tables import store
from games.tables.actions import seats
from games.tables.actions.locking import LockedTable
from games.tables.actions.unit_of_work import UnitOfWork
from games.tables.loaded import no_such_table

MOST_IN_ONE_COMMIT = 64
CROWDED_SECONDS = 0.25


@dataclass
class Attempt:
    """A player's move. `done` is called once, after the commit, with the table or with why it was refused."""

    table_id: str
    player_id: str
    decision: int
    move: Any
    seat: int | None
    done: Callable[["Played | Exception"], None]


@dataclass
class Played:
    loaded: LockedTable
    seat: int
    seq: int


_queued: deque[Attempt] = deque()
_turn = threading.Condition()
_playing = False
_last_crowded = 0.0


def play(table_id: str, player_id: str, decision: int, move: Any, seat: int | None = None) -> Played:
    outcomes: list[Played | Exception] = []
    queue(Attempt(table_id, player_id, decision, move, seat, outcomes.append))
    while not outcomes:
        play_queued(unless=outcomes)
    if isinstance(outcomes[0], Exception):
        raise outcomes[0]
    return outcomes[0]


def queue(attempt: Attempt) -> None:
    _queued.append(attempt)


def play_queued(unless: Sized = ()) -> bool:
    """Plays the moves that wait, from whichever thread, and waits for the disk once for them all.

    A thread stops waiting for its turn once another has put an outcome in `unless`.
    """
    global _playing, _last_crowded
    with _turn:
        _turn.wait_for(lambda: unless or not _playing)
        if unless or not _queued:
            return False
        _playing = True
    try:
        attempts = [_queued.popleft() for _ in range(min(len(_queued), MOST_IN_ONE_COMMIT))]
        if len(attempts) > 1:
            _last_crowded = time.monotonic()
        for attempt, outcome in zip(attempts, _outcomes(attempts), strict=True):
            attempt.done(outcome)
    finally:
        with _turn:
            _playing = False
            _turn.notify_all()
    return True


def is_crowded() -> bool:
    """Whether people's moves have just had to wait for each other in this process."""
    return time.monotonic() - _last_crowded < CROWDED_SECONDS


def _outcomes(attempts: list[Attempt]) -> list[Played | Exception]:
    try:
        with store.writing():
            unit = UnitOfWork(pooled=True)
            found = store.load({attempt.table_id for attempt in attempts}, lock=True)
            changes = {table_id: LockedTable(rows, unit) for table_id, rows in found.items()}
            outcomes: list[Played | Exception] = [
                _outcome(changes.get(one.table_id), one) for one in attempts
            ]
            unit.flush()
        return outcomes
    except (OperationalError, InterfaceError) as error:
        return [error] * len(attempts)
    except Exception as error:  # All were rolled back. One table's fault must not fail the others.
        return [error] if len(attempts) == 1 else [_outcomes([attempt])[0] for attempt in attempts]


def _outcome(locked: LockedTable | None, attempt: Attempt) -> Played | ApiError:
    if locked is None:
        return no_such_table()
    try:
        seat, move = _checked(locked, attempt)
    except ApiError as error:
        return error
    if move is not None:
        seats.come_back(locked, seat)
        answer(locked, seat, move, Actor.PLAYER)
    return Played(locked, seat.number, locked.table.seq)


def _checked(locked: LockedTable, attempt: Attempt) -> tuple[Seat, Move | None]:
    """The move to play, or None if it has been played already. It changes nothing."""
    table = locked.table
    locked.admit(attempt.player_id)
    move = _read(locked, attempt.move)
    if attempt.seat is None and len(locked.seats_of(attempt.player_id)) > 1:
        raise ApiError("invalid", _("You hold several seats here: say which one moves."), field="seat")
    seat = locked.seat_of(attempt.player_id, attempt.seat)
    if attempt.decision != table.decision or seat.number not in locked.waiting_for or seat.resigned:
        _require_repeat(locked, seat, attempt.decision, move)
        return seat, None
    if move not in locked.game.legal_moves(locked.state, seat.number):
        raise ApiError("illegal_move", _("That move is not possible now. Choose another."))
    return seat, move


def _read(locked: LockedTable, data: Any) -> Move:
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
    """Of the moves that nobody is waiting for, only a repeat of the player's own answer is not refused."""
    locked.unit.flush()  # The first of a double tap may be in this very batch.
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


def answer(locked: LockedTable, seat: Seat, move: Move, by: str) -> None:
    """Raises `IllegalMove`, before changing anything, if the seat may not make this move."""
    table, game = locked.table, locked.game
    if table.status != Status.PLAYING:
        raise IllegalMove(move)
    secret = game.answers_are_secret(locked.state)
    state, events = game.apply(locked.state, seat.number, move)
    locked.log(EntryKind.MOVE, seat, by, events, move=msgspec.to_builtins(move), secret=secret)
    if by == Actor.PLAYER:
        seat.timeouts_in_a_row = 0
        table.moved_seqs = [
            table.seq + 1 if n == seat.number else seq for n, seq in enumerate(table.moved_seqs)
        ]
    elif by == Actor.TIMEOUT:
        seat.timeouts_in_a_row += 1
    locked.advance(state)
    locked.save()
