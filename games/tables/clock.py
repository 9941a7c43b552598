"""Works out a table's deadline, and when the server must next act on it."""

from datetime import datetime, timedelta

from django.conf import settings

from games.models import Status, Table
from games.tables.loaded import LoadedTable

HOUR, DAY = 3600, 24 * 3600
LOBBY_LIFE = timedelta(days=14)
REMINDER_WITH_NO_CLOCK = timedelta(days=3)


def reset_clock(table: Table, now: datetime) -> None:
    """Puts a whole turn on the clock."""
    table.opened_at, table.reminded = now, False
    table.deadline, table.held_until, table.time_left = None, None, table.turn_seconds


def update_deadlines(loaded: LoadedTable, now: datetime) -> None:
    table = loaded.table
    table.claimed_until, table.waiting_mask, table.due_at = None, 0, None
    if table.status != Status.PLAYING:
        table.deadline = table.time_left = table.held_until = None
        table.paused = False
        table.due_at = table.updated_at + LOBBY_LIFE if table.status == Status.LOBBY else None
    elif table.paused or loaded.asleep:
        table.time_left, table.deadline, table.held_until = _seconds_left(table, now), None, None
    else:
        _run(table, _held_until(loaded, now), now)
        table.waiting_mask = sum(1 << seat.number for seat in loaded.awaited_people())
        times = (
            table.deadline,
            reminder_time(table),
            automatic_time(table) if loaded.automatic_seats() else None,
        )
        table.due_at = min((time for time in times if time), default=None)


def automatic_time(table: Table) -> datetime | None:
    return table.opened_at and table.opened_at + timedelta(seconds=settings.BOT_DELAY)


def reminder_time(table: Table) -> datetime | None:
    if table.reminded or not table.waiting_mask or not table.opened_at:
        return None
    if table.turn_seconds is None:
        return max(table.opened_at + REMINDER_WITH_NO_CLOCK, table.held_until or table.opened_at)
    if table.deadline and table.turn_seconds >= HOUR:
        return table.deadline - timedelta(seconds=table.turn_seconds / 4)
    return None


def _held_until(loaded: LoadedTable, now: datetime) -> datetime | None:
    if (loaded.table.turn_seconds or DAY) < DAY:
        return None
    asked = (loaded.seats[number] for number in loaded.waiting_for)
    returns = [seat.away_until for seat in asked if seat.is_human_controlled and seat.away_until]
    return max((time for time in returns if time > now), default=None)


def _run(table: Table, held_until: datetime | None, now: datetime) -> None:
    if (seconds := _seconds_left(table, now)) is not None:
        table.deadline, table.time_left = (held_until or now) + timedelta(seconds=seconds), None
    table.held_until = held_until


def _seconds_left(table: Table, now: datetime) -> float | None:
    if table.deadline is None:
        return table.time_left
    return (table.deadline - max(now, table.held_until or now)).total_seconds()
