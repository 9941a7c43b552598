"""A move, from whoever it comes."""

import threading
import time
from collections import deque
from collections.abc import Callable, Sized
from dataclasses import dataclass
from typing import Any

import msgspec
from django.db import InterfaceError, OperationalError

from accounts.refusals import Refusal
from games import store
from games.actions import seats
from games.actions.batch import Batch
from games.actions.change import Change
from games.models import PLAYING, LogEntry, Seat
from games.rules.game import IllegalMove, Move
from games.sitting import no_such_table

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
    sitting: Change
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
            batch = Batch(pooled=True)
            found = store.load({attempt.table_id for attempt in attempts}, lock=True)
            changes = {table_id: Change(rows, batch) for table_id, rows in found.items()}
            outcomes: list[Played | Exception] = [
                _outcome(changes.get(one.table_id), one) for one in attempts
            ]
            batch.flush()
        return outcomes
    except (OperationalError, InterfaceError) as error:
        return [error] * len(attempts)
    except Exception as error:  # All were rolled back. One table's fault must not fail the others.
        return [error] if len(attempts) == 1 else [_outcomes([attempt])[0] for attempt in attempts]


def _outcome(change: Change | None, attempt: Attempt) -> Played | Refusal:
    if change is None:
        return no_such_table()
    try:
        seat, move = _checked(change, attempt)
    except Refusal as refusal:
        return refusal
    if move is not None:
        seats.come_back(change, seat)
        answer(change, seat, move, "player")
    return Played(change, seat.number, change.table.seq)


def _checked(change: Change, attempt: Attempt) -> tuple[Seat, Move | None]:
    """The move to play, or None if it has been played already. It changes nothing."""
    table = change.table
    change.admit(attempt.player_id)
    move = _read(change, attempt.move)
    if attempt.seat is None and len(change.seats_of(attempt.player_id)) > 1:
        raise Refusal(
            "invalid",
            en="You hold several seats here: say which one moves.",
            fr="Tu as plusieurs places ici : dis laquelle joue.",
            field="seat",
        )
    seat = change.seat_of(attempt.player_id, attempt.seat)
    if attempt.decision != table.decision or seat.number not in change.waiting_for or seat.resigned:
        _require_repeat(change, seat, attempt.decision, move)
        return seat, None
    if move not in change.game.legal_moves(change.state, seat.number):
        raise Refusal(
            "illegal_move",
            en="That move is not possible now. Choose another.",
            fr="Ce coup n’est pas possible maintenant. Choisis-en un autre.",
        )
    return seat, move


def _read(change: Change, data: Any) -> Move:
    try:
        return change.game.read_move(data)
    except msgspec.ValidationError as error:
        name, cause = change.game.name, str(error)[:120]
        raise Refusal(
            "invalid",
            en=f"This is not a move of {name} ({cause}).",
            fr=f"Ce n’est pas un coup de {name} ({cause}).",
            field="move",
        ) from None


def _require_repeat(change: Change, seat: Seat, decision: int, move: Move) -> None:
    """Of the moves that nobody is waiting for, only a repeat of the player's own answer is not refused."""
    change.batch.flush()  # The first of a double tap may be in this very batch.
    answers = LogEntry.objects.filter(table=change.table.id, kind="move", decision=decision, seat=seat.number)
    if earlier := answers.first():
        if earlier.by != "player":
            raise Refusal(
                "already_answered",
                en="Too late: this turn has been played for you.",
                fr="Trop tard : ce tour a été joué à ta place.",
            )
        if change.game.read_move(earlier.move) == move:
            return
        raise Refusal(
            "already_answered", en="You have already played this turn.", fr="Tu as déjà joué ce tour."
        )
    change.require(PLAYING)
    if decision != change.table.decision:
        raise Refusal(
            "stale_decision",
            en="The game has moved on. Look at the table again.",
            fr="La partie a avancé. Regarde à nouveau la table.",
        )
    raise Refusal("not_your_turn", en="It’s not your turn.", fr="Ce n’est pas à toi de jouer.")


def answer(change: Change, seat: Seat, move: Move, by: str) -> None:
    """Raises `IllegalMove`, before changing anything, if the seat may not make this move."""
    table, game = change.table, change.game
    if table.status != PLAYING:
        raise IllegalMove(move)
    secret = game.answers_are_secret(change.state)
    state, events = game.apply(change.state, seat.number, move)
    change.log("move", seat, by, events, move=msgspec.to_builtins(move), secret=secret)
    if by == "player":
        seat.timeouts_in_a_row = 0
        table.moved_seqs = [
            table.seq + 1 if n == seat.number else seq for n, seq in enumerate(table.moved_seqs)
        ]
    elif by == "timeout":
        seat.timeouts_in_a_row += 1
    change.advance(state)
    change.save()
