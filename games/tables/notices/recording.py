"""Which notices a change at a table causes. They hold facts; `rendering` writes their sentences when read."""

from collections.abc import Iterable, Iterator

from accounts.models import blocked_with
from accounts.notices import outbox
from accounts.notices.outbox import NewNotice
from core.i18n import Words
from games.tables.changes import Changes
from games.tables.loaded import LoadedTable
from games.tables.notices import kinds

LONGEST_QUOTE = 200


def notices_for(loaded: LoadedTable, changes: Changes) -> list[NewNotice]:
    usual = [*_turn_notices(loaded, changes), *_event_notices(loaded, changes)]
    return loaded.policy.notices(loaded.table, loaded.seats, changes, usual)


def record_message(table_id: str, sender_id: str, to_ids: Iterable[str], words: Words) -> None:
    quote = {language: text[:LONGEST_QUOTE] for language, text in words.items()}
    readers = sorted(set(to_ids) - blocked_with(sender_id) - {sender_id})
    outbox.announce([NewNotice(reader, kinds.MESSAGE, table_id, quote, sender_id) for reader in readers])


def withdraw_message(player_id: str, table_id: str) -> None:
    outbox.withdraw(player_id, kinds.MESSAGE, table_id)


def _turn_notices(loaded: LoadedTable, changes: Changes) -> Iterator[NewNotice]:
    table = loaded.table
    facts = {"decision": table.decision, "seq": table.seq}
    for seat in loaded.seats:
        if not (seat.player_id and table.waiting_mask >> seat.number & 1):
            continue
        newly_awaited = not changes.waiting_mask_before >> seat.number & 1
        if changes.opened_decision or changes.new_deadline or newly_awaited:
            yield NewNotice(seat.player_id, kinds.TURN, table.id, facts)
        if changes.reminded:
            yield NewNotice(seat.player_id, kinds.REMINDER, table.id, facts)
        if seat in changes.nudged:
            yield NewNotice(seat.player_id, kinds.NUDGE, table.id, facts, changes.by)


def _event_notices(loaded: LoadedTable, changes: Changes) -> Iterator[NewNotice]:
    table, entry = loaded.table, changes.entry
    for player in changes.invited:
        yield NewNotice(player.contact_id, kinds.INVITATION, table.id, sender_id=changes.by)
    if changes.asked_for_pause and changes.by:
        undecided = {one.player_id for one in loaded.seats if one.is_human_controlled and not one.wants_pause}
        for player_id in filter(None, undecided - blocked_with(changes.by)):
            yield NewNotice(player_id, kinds.PAUSE, table.id, sender_id=changes.by)
    if changes.ended or (entry and entry.kind == "start"):
        kind = kinds.ENDED if changes.ended else kinds.STARTED
        for player_id in loaded.member_ids:
            held = loaded.seats_of(player_id)
            if not (held and all(seat.resigned for seat in held)):
                yield NewNotice(player_id, kind, table.id, {"seq": table.seq})
    if entry and entry.by == "timeout" and entry.seat is not None:
        seat = loaded.seats[entry.seat]
        # A second timeout in a row turns autopilot on, and only that is announced.
        if seat.player_id and (entry.kind != "move" or seat.timeouts_in_a_row == 1):
            kind = kinds.AUTOPILOT if entry.kind == "autopilot" else kinds.TIMEOUT
            yield NewNotice(seat.player_id, kind, table.id, {"seq": table.seq, "seat": seat.number})
