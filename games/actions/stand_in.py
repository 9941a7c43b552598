"""What the server does at a table that is due: bots' moves, orders, timeouts, reminders, expiry."""

import logging
import time
from contextlib import suppress
from datetime import datetime, timedelta
from typing import cast

from django.db import InterfaceError, OperationalError

from games import bots, reading, timing
from games.actions import clock, lobby, seats
from games.actions.change import Change, changing
from games.actions.play import answer, is_crowded
from games.models import BOT, LOBBY, PLAYING, Seat, Table
from games.rules.game import IllegalMove, Move
from games.sitting import RANDOM, Sitting

logger = logging.getLogger(__name__)

TIMEOUTS_BEFORE_AUTOPILOT = 2
SET_ASIDE_FOR = timedelta(hours=1)
# Seconds of rest for each second of a bot's work, while people's moves queue for the same interpreter.
REST, LONGEST_REST = 12, 0.1


def act(table_ids: list[str]) -> None:
    now = clock.beat()
    for sitting in reading.sittings(table_ids):
        table, began = sitting.table, time.thread_time()
        try:
            if table.due_at and table.due_at <= now:
                _act(sitting, now)
        except (OperationalError, InterfaceError):
            raise  # The database's fault, not the table's: the sweep will find it again.
        except Exception as error:
            logger.exception("Table %s is set aside", table.id)
            cause = repr(error.__cause__ or error)[:500]
            Table.objects.filter(id=table.id).update(set_aside=cause, due_at=now + SET_ASIDE_FOR)
        if is_crowded() and not (table.deadline and table.deadline <= now):
            time.sleep(min((time.thread_time() - began) * REST, LONGEST_REST))


def _act(sitting: Sitting, now: datetime) -> None:
    """Bots think first, with no lock held. What they chose counts only if it is still wanted."""
    thought = _think(sitting, now)
    with changing(sitting.table.id) as change:
        table = change.table
        if table.status == LOBBY and table.updated_at + timing.LOBBY_LIFE <= now:
            lobby.close(change)
        decision = sitting.table.decision
        if table.decision == decision and table.on_timeout == "resign" and (late := _late(change, now)):
            seats.give_up(change, late, "timeout")
        _answer_all(change, decision, thought, now)
        if (reminder := timing.reminder_time(table)) and reminder <= now:
            table.reminded = change.happened.reminded = True
        change.save_quietly()


def _answer_all(change: Change, decision: int, thought: dict[int, Move], now: datetime) -> None:
    timed_out = [seat for seat in _late(change, now) if seat.number in thought]
    for seat in timed_out:
        _try(change, decision, seat, thought[seat.number], "timeout")
    for seat in _ready(change, now):
        move = change.ordered_move(seat) if seat.plays_itself else thought.get(seat.number)
        by = "order" if seat.plays_itself else "bot" if seat.kind == BOT else "autopilot"
        _try(change, decision, seat, move, by)
    for seat in timed_out:
        if seat.timeouts_in_a_row >= TIMEOUTS_BEFORE_AUTOPILOT and change.table.status == PLAYING:
            seats.set_autopilot(change, seat, True, "timeout")


def _try(change: Change, decision: int, seat: Seat, move: Move | None, by: str) -> None:
    if move is not None and change.table.decision == decision:
        with suppress(IllegalMove):  # Such as a slot taken meanwhile. The table stays due.
            answer(change, seat, move, by)


def _late(sitting: Sitting, now: datetime) -> list[Seat]:
    deadline = sitting.table.deadline
    return sitting.awaited_people() if deadline and deadline <= now else []


def _ready(sitting: Sitting, now: datetime) -> list[Seat]:
    table = sitting.table
    due = timing.automatic_time(table)
    stopped = table.paused or sitting.asleep
    return sitting.automatic_seats() if due and due <= now and not stopped else []


def _think(sitting: Sitting, now: datetime) -> dict[int, Move]:
    """Each seat answers after the one before, so that two never pick the same thing."""
    thinkers = [*_late(sitting, now), *(seat for seat in _ready(sitting, now) if not seat.plays_itself)]
    if not thinkers:
        return {}
    table, game, state = sitting.table, sitting.game, sitting.state
    told = reading.log_of(table).values_list("events", flat=True)
    events = game.read_events([event for entry in told for event in entry])
    thought = {}
    for seat in thinkers:
        level = cast(bots.Level, seat.bot_level or bots.STAND_IN)
        situation = bots.situation_of(game, state, seat.number, table.options, events)
        thought[seat.number] = bots.choose(game.id, level, situation, RANDOM)
        state, announced = game.apply(state, seat.number, thought[seat.number])
        events = [*events, *announced]
    return thought
