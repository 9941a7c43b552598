"""What the others can do for a player who keeps them waiting: give more time, or nudge."""

from datetime import datetime, timedelta

from accounts.models import blocked_with
from accounts.refusals import Refusal
from games.actions.change import Change
from games.actions.seats import active_seats
from games.models import Seat
from games.timing import HOUR

ONCE_EVERY = timedelta(days=1)


def give_more_time(change: Change, player_id: str) -> None:
    table, giver = change.table, active_seats(change, player_id)[0]
    _others_awaited(change, player_id)
    if not (table.deadline and table.turn_seconds and table.opened_at):
        raise Refusal("wrong_status", en="No clock is running.", fr="Aucune pendule ne tourne.")
    # A live game is over long before a day is, so there it is once a decision.
    if table.turn_seconds >= HOUR or (giver.gave_time_at and giver.gave_time_at >= table.opened_at):
        _require_a_day_since(giver.gave_time_at, change.now)
    giver.gave_time_at = change.now
    table.deadline += timedelta(seconds=table.turn_seconds)
    change.log("more_time", giver, "player")
    change.save()


def nudge(change: Change, player_id: str) -> None:
    nudger = active_seats(change, player_id)[0]
    awaited = _others_awaited(change, player_id)
    _require_a_day_since(nudger.nudged_at, change.now)
    nudger.nudged_at = change.now
    blocked = blocked_with(player_id)
    change.happened.nudged = [seat for seat in awaited if seat.player_id not in blocked]
    change.happened.by = player_id
    change.save_quietly()


def _others_awaited(change: Change, player_id: str) -> list[Seat]:
    """Seats with standing orders count too, or a refusal would give them away."""
    asked = (change.seats[number] for number in change.waiting_for)
    awaited = [seat for seat in asked if seat.plays_itself and seat.player_id != player_id]
    if not awaited or change.table.paused:
        raise Refusal(
            "wrong_status",
            en="The game is not waiting for anyone else.",
            fr="La partie n’attend personne d’autre.",
        )
    return awaited


def _require_a_day_since(last: datetime | None, now: datetime) -> None:
    if last and now - last < ONCE_EVERY:
        raise Refusal(
            "rate_limited",
            en="You can do that once a day at a table.",
            fr="Tu peux faire ça une fois par jour à une table.",
            retry_after=int((last + ONCE_EVERY - now).total_seconds()) + 1,
        )
