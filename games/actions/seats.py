"""What a player does with their seat in a running game, other than moving."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.db.models import Subquery
from django.db.models.functions import Least

from accounts.refusals import Refusal
from games import timing
from games.actions.change import Change
from games.audit import RESIGNATION
from games.models import PLAYING, Seat, Table
from games.rules import options


def active_seat(change: Change, player_id: str, number: int | None = None) -> Seat:
    seat = change.seat_of(player_id, number)
    change.require(PLAYING)
    if seat.resigned:
        raise Refusal("forbidden", en="You have resigned from this game.", fr="Tu as abandonné cette partie.")
    return seat


def active_seats(change: Change, player_id: str) -> list[Seat]:
    """All the seats that a player still plays, of which there is one at least."""
    held = [seat for seat in change.seats_of(player_id) if not seat.resigned]
    active_seat(change, player_id, held[0].number if held else None)
    return held


def resign(change: Change, player_id: str, number: int | None = None) -> None:
    if not change.seat_of(player_id, number).resigned:
        give_up(change, [active_seat(change, player_id, number)], "player")


def give_up(change: Change, leaving: Sequence[Seat], by: str) -> None:
    """Seats that go together all lose: the last of them does not win for outlasting the others."""
    for seat in leaving:
        seat.resigned, seat.wants_pause, seat.orders = True, False, {}
        change.log("resign", seat, by)
        left = [other for other in change.seats if not other.resigned]
        if seat is leaving[-1] and (len(left) < 2 or not any(other.is_person for other in left)):
            change.advance(change.game.stop(change.state), RESIGNATION)
        change.save()
    _pause_if_the_rest_agree(change)


def set_autopilot(change: Change, seat: Seat, on: bool, by: str = "player") -> None:
    if seat.autopilot == on:
        return
    if change.asleep and not change.table.paused:
        timing.wind(change.table, change.now)
    seat.autopilot, seat.timeouts_in_a_row = on, 0
    change.log("autopilot", seat, by, on=on)
    change.save()
    if on:
        _pause_if_the_rest_agree(change)


def _pause_if_the_rest_agree(change: Change) -> None:
    """The seat that has just stopped playing may be the one that a pause was waiting for."""
    table, rest = change.table, [seat for seat in change.seats if seat.plays_itself]
    if table.status == PLAYING and not table.paused and rest and all(seat.wants_pause for seat in rest):
        table.paused = True
        change.log("pause", rest[0], "player")
        change.save()


def come_back(change: Change, seat: Seat) -> None:
    """Whoever moves is at the table: they have their seat back, and the game goes on."""
    set_autopilot(change, seat, False)
    if change.table.paused:
        _resume(change, seat)


def want_pause(change: Change, player_id: str, on: bool) -> None:
    """The table pauses when all who play their own seat agree. Any of them resumes it."""
    held = active_seats(change, player_id)
    if change.table.paused:
        if not on:
            _resume(change, held[0])
        return
    changed = any(seat.wants_pause != on for seat in held)
    for seat in held:
        seat.wants_pause = on
    if on and all(seat.wants_pause for seat in change.seats if seat.plays_itself):
        change.table.paused = changed = True
        change.log("pause", held[0], "player")
    if changed:
        change.save()


def _resume(change: Change, by: Seat) -> None:
    change.table.paused = False
    for seat in change.seats:
        seat.wants_pause = False
    change.log("resume", by, "player")
    change.save()


def want_hints(change: Change, player_id: str, on: bool) -> None:
    if changing_mind := [seat for seat in active_seats(change, player_id) if seat.wants_hints != on]:
        for seat in changing_mind:
            seat.wants_hints = on
        change.save()


def leave_orders(change: Change, seat: Seat, given: Mapping[str, Any]) -> None:
    try:
        orders = options.fill(change.game.orders_for(change.table.options), given, len(change.seats))
    except options.BadOption as error:
        raise Refusal("invalid", **error.words, field="orders") from None
    seat.orders = {name: value for name, value in orders.items() if value}
    seat.orders_decision = change.table.decision
    change.save_quietly()


def mark_seen(table_id: str, player_id: str, seq: int) -> None:
    latest = Subquery(Table.objects.filter(id=table_id).values("seq"))
    Seat.objects.filter(table=table_id, player=player_id, seen_seq__lt=seq).update(
        seen_seq=Least(seq, latest)
    )
