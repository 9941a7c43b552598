"""Tells people what a change at a table means for them. It notes facts; `telling` words them when read."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from accounts.models import blocked_with
from accounts.notices import outbox
from accounts.notices.outbox import News
from games.notices import kinds
from games.rules.options import Words

if TYPE_CHECKING:
    from games.actions.change import Change

LONGEST_QUOTE = 200


def record(change: "Change") -> None:
    """Called in the change's transaction, whose batch writes all of its notices in one statement."""
    news = [*_asking(change), *_happenings(change)]
    change.batch.notices += news
    # Otherwise the table's own message reaches the same sockets, and rings the bell.
    if change.happened.reminded or change.happened.nudged:
        for player_id in {item.player_id for item in news}:
            outbox.ring(player_id)


def tell_message(table_id: str, sender_id: str, to_ids: Iterable[str], words: Words) -> None:
    quote = {language: str(text)[:LONGEST_QUOTE] for language, text in words.items()}
    readers = set(to_ids) - blocked_with(sender_id) - {sender_id}
    outbox.announce([News(reader, kinds.MESSAGE, table_id, quote, sender_id) for reader in sorted(readers)])


def messages_read(player_id: str, table_id: str) -> None:
    outbox.withdraw(player_id, kinds.MESSAGE, table_id)


def _asking(change: "Change") -> Iterator[News]:
    table, happened = change.table, change.happened
    facts = {"decision": table.decision, "seq": table.seq}
    for seat in change.seats:
        if not (seat.player_id and table.waiting_mask >> seat.number & 1):
            continue
        # Told again for the day of their return, when the clock starts to run once more.
        away = table.held_until and seat.away_until and seat.away_until > change.now
        if happened.opened or away or not happened.awaited_before >> seat.number & 1:
            yield News(seat.player_id, kinds.TURN, table.id, facts)
        if happened.reminded:
            yield News(seat.player_id, kinds.REMINDER, table.id, facts)
        if seat in happened.nudged:
            yield News(seat.player_id, kinds.NUDGE, table.id, facts, happened.by)


def _happenings(change: "Change") -> Iterator[News]:
    table, happened, entry = change.table, change.happened, change.happened.entry
    for player in happened.invited:
        yield News(player.id, kinds.INVITATION, table.id, sender_id=happened.by)
    if happened.ended or (entry and entry.kind == "start"):
        kind = kinds.ENDED if happened.ended else kinds.STARTED
        for player_id in change.member_ids:
            held = change.seats_of(player_id)
            if not (held and all(seat.resigned for seat in held)):
                yield News(player_id, kind, table.id, {"seq": table.seq})
    if entry and entry.by == "timeout" and entry.seat is not None:
        seat = change.seats[entry.seat]
        # A second timeout in a row is told as the autopilot that it turns on.
        if seat.player_id and (entry.kind != "move" or seat.timeouts_in_a_row == 1):
            kind = kinds.AUTOPILOT if entry.kind == "autopilot" else kinds.TIMEOUT
            yield News(seat.player_id, kind, table.id, {"seq": table.seq, "seat": seat.number})
