"""Plays on from a position of a finished game, against bots, at a table that counts for nothing."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

import msgspec
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from accounts.notices.outbox import NewNotice
from core.errors import ApiError
from core.transactions import write_transaction
from games.models import LogEntry, Seat, SeatKind, Status, Table, TableKind
from games.tables import audit, queries, schemas
from games.tables.actions import lobby
from games.tables.actions.locking import lock_caller
from games.tables.actions.unit_of_work import UnitOfWork
from games.tables.changes import Changes
from games.tables.loaded import DamagedTable, LoadedTable
from games.tables.opening import StoredOpening
from games.tables.policies import POLICIES, RANDOM, Policy
from games.tables.replaying import Mismatch

# It plays the seats of people, since a review's chances are this bot's.
RIVAL = "hard"
KEPT_FOR = timedelta(days=7)
DELETED_AT_ONCE = 10


class RetryPolicy(Policy):
    withheld = ("pause", "holiday", "more_time", "autopilot", "rematch", "watch_link", "chat")
    is_recorded = False

    def notices(
        self, table: Table, seats: Sequence[Seat], changes: Changes, usual: list[NewNotice]
    ) -> list[NewNotice]:
        return []


POLICIES[TableKind.RETRY] = RetryPolicy()


def begin(source: LoadedTable, player: Player, seq: int | None, seat: int | None) -> LoadedTable:
    """`source` is a finished game that the player may see, or their own retry, which then starts over."""
    if source.table.kind == TableKind.RETRY:
        start, seat = _own_opening(source, seq, seat), source.seat_of(player.id).number
    else:
        start = _position(source, player, seq)
        seat = _chosen_seat(source, player, start, seat)
    with lock_caller(player.id):
        latest = queries.load_many(list(queries.retries_of(player.id).values_list("id", flat=True)[:1]))
        if latest and latest[0].table.id != source.table.id and _is_untouched(latest[0], start, seat):
            return latest[0]  # A second tap.
        # The source stays, since its screen is still open, and a second tap there must find it.
        earlier = queries.retries_of(player.id).exclude(id=source.table.id).select_for_update(no_key=True)
        _delete(list(earlier.values_list("id", flat=True)))
        return _create(source, player, start, seat)


def delete_some_old() -> bool:
    """Returns whether more may be left."""
    old = Table.objects.filter(kind=TableKind.RETRY, updated_at__lt=timezone.now() - KEPT_FOR)
    ids = list(old.values_list("id", flat=True)[:DELETED_AT_ONCE])
    if ids:
        with write_transaction():
            free = old.filter(id__in=ids).select_for_update(skip_locked=True)
            _delete(ids := list(free.values_list("id", flat=True)))
    return len(ids) == DELETED_AT_ONCE


def _own_opening(source: LoadedTable, seq: int | None, seat: int | None) -> StoredOpening:
    if seq is not None or seat is not None:
        message = _("A practice game starts again only from its first position, at the same seat.")
        raise ApiError("invalid", message, field="seq" if seq is not None else "seat")
    return msgspec.convert(source.table.opening, StoredOpening)


def _position(source: LoadedTable, player: Player, seq: int | None) -> StoredOpening:
    """It still has the true secrets."""
    table, game = source.table, source.game
    if table.status != Status.FINISHED:
        raise ApiError("wrong_status", _("This opens once the game has been played to its end."))
    if not table.shown_seed:
        message = _("Others may still play these cards. This opens once their day has ended.")
        raise ApiError("wrong_status", message)
    if seq is None:
        raise ApiError("invalid", _("Say which position to play on from."), field="seq")
    past = [(entry, state) for entry, state in _positions(source) if entry.seq <= seq]
    if not past or seq > table.seq:
        raise ApiError("invalid", _("This game has no such position."), field="seq")
    decision = game.decision(past[-1][1])
    if not game.waiting_for(past[-1][1]):
        raise ApiError("invalid", _("The game is over at this position. Choose an earlier one."), field="seq")
    # Secret answers that were already in are taken back, so that everyone chooses again.
    while len(past) > 1 and game.answers_are_secret(past[-1][1]) and game.decision(past[-2][1]) == decision:
        past.pop()
    return StoredOpening(
        state=game.dump(past[-1][1]),
        events=[event for entry, _state in past for event in entry.events],
        table_id=table.id,
        may_return=source.is_visible_to(player.id),
        seq=past[-1][0].seq,
        move=len(past) - 1,
    )


def _positions(source: LoadedTable) -> list[tuple[LogEntry, Any]]:
    try:
        return list(audit.positions(source.table, len(source.seats), queries.game_log_of(source.table)))
    except Mismatch as error:
        raise DamagedTable from error


def _chosen_seat(source: LoadedTable, player: Player, start: StoredOpening, seat: int | None) -> int:
    """Any seat will do: the game's seed is public by now, and with it every secret."""
    if seat is None:
        asked = source.game.waiting_for(source.game.load(start.state))
        held = [one.number for one in source.seats_of(player.id)]
        return next((number for number in asked if number in held), (held or asked)[0])
    if seat >= len(source.seats):
        raise ApiError("invalid", _("There is no such seat."), field="seat")
    return seat


def _is_untouched(retry: LoadedTable, start: StoredOpening, seat: int) -> bool:
    """Whether it is from that position and seat, and its player has yet to move."""
    own = msgspec.convert(retry.table.opening, StoredOpening)
    is_alike = (own.table_id, own.seq) == (start.table_id, start.seq) and retry.seats[seat].is_person
    return is_alike and retry.table.status == Status.PLAYING and not any(retry.table.moved_seqs)


def _create(source: LoadedTable, player: Player, start: StoredOpening, seat: int) -> LoadedTable:
    game = source.game
    redrawn = game.dump(game.redraw(game.load(start.state), seat, RANDOM))
    locked = lobby.create_table(
        None,
        game=game.id,
        seats=len(source.seats),
        options=source.options,
        turn_seconds=None,
        kind=TableKind.RETRY,
        opening=msgspec.to_builtins(msgspec.structs.replace(start, state=redrawn)),
    )
    bots = {one.number: one for one in source.seats if one.kind == SeatKind.BOT}
    free_names = (name for name in lobby.BOT_NAMES if all(bot.name != name for bot in bots.values()))
    for number in range(len(source.seats)):
        if number == seat:
            # The first entry holds the game so far, which must not be played as something missed.
            lobby.seat_person(locked, player).seen_seq = 1
        elif bot := bots.get(number):
            lobby.take_seat(locked, SeatKind.BOT, name=bot.name).bot_level = bot.bot_level
        else:
            lobby.take_seat(locked, SeatKind.BOT, name=next(free_names)).bot_level = RIVAL
    locked.table.rules_version, locked.table.head_starts = (
        source.table.rules_version,
        source.table.head_starts,
    )
    lobby.start_game(locked)
    locked.save()
    return locked


def _delete(locked_ids: list[str]) -> None:
    unit = UnitOfWork()
    for table_id, player_id in Seat.objects.filter(table__in=locked_ids).values_list("table", "player"):
        if player_id:
            unit.publish(player_id, schemas.LeftMessage(table_id))
    Table.objects.filter(id__in=locked_ids).delete()
