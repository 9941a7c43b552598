"""What the server does at a table that is due: bots' moves, orders, timeouts, reminders, expiry."""

import logging
from contextlib import suppress
from datetime import datetime, timedelta

from core.outages import is_outage
from games.models import Actor, Downtime, OnTimeout, Seat, Status, Table
from games.rules.game import IllegalMove, Move
from games.tables import clock, downtime, queries, store
from games.tables.actions import lobby, seats, stand_ins, sweep
from games.tables.actions.locking import LockedTable, lock_table
from games.tables.loaded import LoadedTable
from games.tables.store import TableBusy

logger = logging.getLogger(__name__)

TIMEOUTS_BEFORE_AUTOPILOT = 2
SET_ASIDE_FOR = timedelta(hours=1)
# A table that stays locked is left to the next sweep, since the task has other tables to run.
LOCK_SECONDS = 0.25


def run(table_ids: list[str]) -> None:
    now = sweep.record_heartbeat()
    gaps = downtime.recorded(now)
    tables = [LoadedTable(*rows) for rows in store.read_for_moves(table_ids).values()]
    # Timeouts first, since a bot may have to wait for its process.
    tables.sort(key=lambda one: (not _has_run_out(one.table, now), one.table.due_at or now))
    for loaded in tables:
        table = loaded.table
        if not (table.due_at and table.due_at <= now):
            continue
        try:
            with suppress(TableBusy):
                _act(loaded, now, gaps)
        except Exception as error:
            if is_outage(error):
                raise  # The database's fault, not the table's: the sweep will find it again.
            logger.exception("Table %s is set aside", table.id)
            _set_aside(table, error, now)


def _set_aside(table: Table, error: Exception, now: datetime) -> None:
    """Not if it has changed since it was read: its due time is then a new one."""
    unchanged = Table.objects.filter(id=table.id, seq=table.seq, due_at=table.due_at)
    unchanged.update(set_aside=repr(error.__cause__ or error)[:500], due_at=now + SET_ASIDE_FOR)


def _act(loaded: LoadedTable, now: datetime, gaps: list[Downtime]) -> None:
    """Bots choose before the lock is taken. Their moves count only if the decision is still open."""
    chosen = _choose_moves(loaded, now)
    with lock_table(loaded.table.id, seconds=LOCK_SECONDS) as locked:
        table, now = locked.table, min(now, locked.now)  # The machine's clock may have been set back.
        if downtime.allow_for(table, gaps, locked.now) or locked.update_deadline():
            locked.save()
        if table.status == Status.LOBBY and table.updated_at + clock.LOBBY_LIFE <= now:
            lobby.close(locked)
        decision = loaded.table.decision
        resigns_late_seats = table.on_timeout == OnTimeout.RESIGN and table.decision == decision
        if resigns_late_seats and (late := _timed_out(locked, now)):
            seats.give_up(locked, late, Actor.TIMEOUT)
        _answer_all(locked, decision, chosen, now)
        if (reminder := clock.reminder_time(table)) and reminder <= now:
            table.reminded = locked.changes.reminded = True
        locked.save_quietly()


def _answer_all(locked: LockedTable, decision: int, chosen: dict[int, Move], now: datetime) -> None:
    timed_out = [seat for seat in _timed_out(locked, now) if seat.number in chosen]
    for seat in timed_out:
        _apply_if_open(locked, decision, seat, chosen[seat.number], Actor.TIMEOUT)
    for seat in _automatic(locked, now):
        if seat.is_human_controlled:
            _apply_if_open(locked, decision, seat, locked.ordered_move(seat), Actor.ORDER)
        else:
            _apply_if_open(locked, decision, seat, chosen.get(seat.number), stand_ins.actor_at(seat))
    for seat in timed_out:
        if seat.timeouts_in_a_row >= TIMEOUTS_BEFORE_AUTOPILOT and locked.table.status == Status.PLAYING:
            seats.set_autopilot(locked, seat, True, Actor.TIMEOUT)


def _apply_if_open(locked: LockedTable, decision: int, seat: Seat, move: Move | None, by: str) -> None:
    if move is not None and locked.table.decision == decision:
        with suppress(IllegalMove):  # Such as a slot taken meanwhile. The table stays due.
            locked.play(seat, move, by)
            locked.save()


def _timed_out(loaded: LoadedTable, now: datetime) -> list[Seat]:
    return loaded.awaited_people() if _has_run_out(loaded.table, now) else []


def _has_run_out(table: Table, now: datetime) -> bool:
    return table.deadline is not None and table.deadline <= now


def _automatic(loaded: LoadedTable, now: datetime) -> list[Seat]:
    due = clock.automatic_time(loaded.table)
    return loaded.automatic_seats() if due and due <= now and not loaded.is_stopped else []


def _choose_moves(loaded: LoadedTable, now: datetime) -> dict[int, Move]:
    """By seat. Each chooses after the one before, so that two never pick the same slot."""
    choosers = [
        *_timed_out(loaded, now),
        *(seat for seat in _automatic(loaded, now) if not seat.is_human_controlled),
    ]
    if not choosers:
        return {}
    game, state = loaded.game, loaded.state
    events = queries.events_of(loaded)
    chosen = {}
    for seat in choosers:
        chosen[seat.number] = stand_ins.choose(loaded, seat, state, events)
        state, announced = game.apply(state, seat.number, chosen[seat.number])
        events = events.followed_by(announced)
    return chosen
