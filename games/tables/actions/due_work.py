"""What the server does at a table that is due: bots' moves, orders, timeouts, reminders, expiry."""

import logging
import time
from contextlib import suppress
from datetime import datetime, timedelta
from typing import cast

from django.db import InterfaceError, OperationalError

from games import bots
from games.models import Actor, OnTimeout, Seat, SeatKind, Status, Table
from games.rules.game import IllegalMove, Move
from games.tables import clock, queries
from games.tables.actions import lobby, seats, sweep
from games.tables.actions.locking import LockedTable, lock_table
from games.tables.actions.moves import answer, is_crowded
from games.tables.loaded import RANDOM, LoadedTable

logger = logging.getLogger(__name__)

TIMEOUTS_BEFORE_AUTOPILOT = 2
SET_ASIDE_FOR = timedelta(hours=1)
# Seconds of rest for each second of a bot's work, while people's moves queue for the same interpreter.
REST, LONGEST_REST = 12, 0.1


def run(table_ids: list[str]) -> None:
    now = sweep.beat()
    for loaded in queries.load_many(table_ids):
        table, began = loaded.table, time.thread_time()
        try:
            if table.due_at and table.due_at <= now:
                _act(loaded, now)
        except (OperationalError, InterfaceError):
            raise  # The database's fault, not the table's: the sweep will find it again.
        except Exception as error:
            logger.exception("Table %s is set aside", table.id)
            cause = repr(error.__cause__ or error)[:500]
            Table.objects.filter(id=table.id).update(set_aside=cause, due_at=now + SET_ASIDE_FOR)
        if is_crowded() and not (table.deadline and table.deadline <= now):
            time.sleep(min((time.thread_time() - began) * REST, LONGEST_REST))


def _act(loaded: LoadedTable, now: datetime) -> None:
    """Bots think first, with no lock held. What they chose counts only if it is still wanted."""
    thought = _think(loaded, now)
    with lock_table(loaded.table.id) as locked:
        table = locked.table
        if table.status == Status.LOBBY and table.updated_at + clock.LOBBY_LIFE <= now:
            lobby.close(locked)
        decision = loaded.table.decision
        if (
            table.decision == decision
            and table.on_timeout == OnTimeout.RESIGN
            and (late := _late(locked, now))
        ):
            seats.give_up(locked, late, Actor.TIMEOUT)
        _answer_all(locked, decision, thought, now)
        if (reminder := clock.reminder_time(table)) and reminder <= now:
            table.reminded = locked.changes.reminded = True
        locked.save_quietly()


def _answer_all(locked: LockedTable, decision: int, thought: dict[int, Move], now: datetime) -> None:
    timed_out = [seat for seat in _late(locked, now) if seat.number in thought]
    for seat in timed_out:
        _try(locked, decision, seat, thought[seat.number], Actor.TIMEOUT)
    for seat in _ready(locked, now):
        move = locked.ordered_move(seat) if seat.is_human_controlled else thought.get(seat.number)
        by = (
            Actor.ORDER
            if seat.is_human_controlled
            else Actor.BOT
            if seat.kind == SeatKind.BOT
            else Actor.AUTOPILOT
        )
        _try(locked, decision, seat, move, by)
    for seat in timed_out:
        if seat.timeouts_in_a_row >= TIMEOUTS_BEFORE_AUTOPILOT and locked.table.status == Status.PLAYING:
            seats.set_autopilot(locked, seat, True, Actor.TIMEOUT)


def _try(locked: LockedTable, decision: int, seat: Seat, move: Move | None, by: str) -> None:
    if move is not None and locked.table.decision == decision:
        with suppress(IllegalMove):  # Such as a slot taken meanwhile. The table stays due.
            answer(locked, seat, move, by)


def _late(loaded: LoadedTable, now: datetime) -> list[Seat]:
    deadline = loaded.table.deadline
    return loaded.awaited_people() if deadline and deadline <= now else []


def _ready(loaded: LoadedTable, now: datetime) -> list[Seat]:
    table = loaded.table
    due = clock.automatic_time(table)
    stopped = table.paused or loaded.asleep
    return loaded.automatic_seats() if due and due <= now and not stopped else []


def _think(loaded: LoadedTable, now: datetime) -> dict[int, Move]:
    """Each seat answers after the one before, so that two never pick the same thing."""
    thinkers = [*_late(loaded, now), *(seat for seat in _ready(loaded, now) if not seat.is_human_controlled)]
    if not thinkers:
        return {}
    table, game, state = loaded.table, loaded.game, loaded.state
    told = queries.log_of(table).values_list("events", flat=True)
    events = game.read_events([event for entry in told for event in entry])
    thought = {}
    for seat in thinkers:
        level = cast(bots.Level, seat.bot_level or bots.STAND_IN)
        situation = bots.situation_of(game, state, seat.number, table.options, events)
        thought[seat.number] = bots.choose(game.id, level, situation, RANDOM)
        state, announced = game.apply(state, seat.number, thought[seat.number])
        events = [*events, *announced]
    return thought
