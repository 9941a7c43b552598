"""Builds what one seat may see of a table and its log. Nothing else sends a table to a client."""

import logging
from collections.abc import Iterable
from typing import Any, cast

import msgspec

from accounts.appearance import Reader
from accounts.schemas import Person
from games.models import LogEntry, Seat, SeatKind, Status, TableKind
from games.rules.chance import seed_hash
from games.rules.game import Result
from games.tables import audit, schemas
from games.tables.any_game import AnyMove
from games.tables.appearance import seen_by
from games.tables.avatars import avatars_at
from games.tables.loaded import DamagedTable, LoadedTable
from games.tables.opening import StoredOpening
from games.tables.replaying import Mismatch

logger = logging.getLogger(__name__)


def viewer(loaded: LoadedTable, player_id: str | None, number: int | None = None) -> int | None:
    """The seat that a player's copy is for: the one they name, else one that is asked, else their own."""
    held = loaded.seats_of(player_id)
    if player_id is None or (number is None and len(held) < 2):
        return held[0].number if held else None
    asked = (seat.number for seat in held if loaded.table.waiting_mask >> seat.number & 1)
    return loaded.seat_of(player_id, next(asked, None) if number is None else number).number


def table(loaded: LoadedTable, player_id: str | None, number: int | None = None) -> schemas.Table:
    """With no player, it is the copy for a watch link."""
    loaded = seen_by(loaded, Reader(player_id))
    return for_viewer(common(loaded, is_member=player_id is not None), loaded, player_id, number)


def for_reader(loaded: LoadedTable, player_id: str, number: int | None = None) -> schemas.Table:
    """For a member or an onlooker. An onlooker gets no link, which would outlast their right to look."""
    shown = table(loaded, player_id, number)
    if loaded.has_member(player_id):
        return shown
    hidden = dict.fromkeys(
        ("invite_code", "rejoin_code", "watch_code", "rematch_watch_code", "previous_id", "rematch_id")
    )
    seats = [msgspec.structs.replace(seat, away_until=None) for seat in shown.seats]
    return msgspec.structs.replace(
        shown, onlooker=True, invited=[], invited_head_starts={}, seats=seats, **hidden
    )


def common(loaded: LoadedTable, *, is_member: bool, language: str | None = None) -> schemas.Table:
    """What all members see alike, or all watchers, unless they block someone. It has no view."""
    row: Any = loaded.table
    in_lobby = row.status == Status.LOBBY
    was_invited = row.kind in (TableKind.CASUAL, TableKind.CLUB)
    shown = schemas.Table(
        id=row.id,
        kind=row.kind,
        club_id=row.club_id or None if is_member else None,
        tournament_id=row.tournament_id or None if is_member else None,
        withheld=list(loaded.policy.withheld),
        game=row.game,
        rules_version=row.rules_version,
        options=row.options,
        status=row.status,
        seq=row.seq,
        turn_seconds=row.turn_seconds,
        auto_start=row.auto_start,
        on_timeout=row.on_timeout,
        allow_text=row.allow_text,
        host=row.host_id if is_member else None,
        is_host=False,
        invite_code=row.invite_code if is_member and in_lobby else None,
        rejoin_code=row.invite_code if is_member and was_invited and row.status == Status.PLAYING else None,
        watch_code=row.watch_code,
        invited=[Person.of(player) for player in loaded.invited] if is_member else [],
        invited_head_starts=dict(row.invited_head_starts) if is_member else {},
        seats=[
            _seat(loaded, seat, avatar, is_member, language)
            for seat, avatar in zip(loaded.seats, avatars_at(loaded.seats), strict=True)
        ],
        you=None,
        your_seats=[],
        decision=row.decision,
        deadline=row.deadline,
        time_left=row.time_left,
        held_until=row.held_until,
        paused=row.paused or row.frozen,
        frozen=row.frozen,
        asleep=loaded.asleep,
        hints=loaded.hints,
        seed=row.shown_seed,
        seed_secret_until=row.seed_secret_until,
        previous_id=row.previous_id if is_member else None,
        rematch_id=row.rematch_id if is_member else None,
        rematch_watch_code=row.rematch_watch_code or None,
        created_at=row.created_at,
        updated_at=row.updated_at,
        expires_at=row.due_at if in_lobby else None,
    )
    try:
        _add_game(shown, loaded)
    except Exception:
        return _set_aside(shown)
    return shown


def for_viewer(
    common: schemas.Table, loaded: LoadedTable, player_id: str | None, number: int | None = None
) -> schemas.Table:
    """A copy of `common`, with this viewer's seats and their view of the position."""
    held = [seat.number for seat in loaded.seats_of(player_id)]
    shown = msgspec.structs.replace(
        common,
        is_host=player_id is not None and player_id == loaded.table.host_id,
        you=held[0] if len(held) == 1 and number is None else viewer(loaded, player_id, number),
        your_seats=held,
    )
    try:
        if not shown.set_aside and loaded.state is not None:
            _add_view(shown, loaded, player_id)
    except Exception:
        return _set_aside(shown)
    return shown


def _set_aside(shown: schemas.Table) -> schemas.Table:
    """One damaged table must not break a player's whole list."""
    logger.exception("Table %s is damaged", shown.id)
    return msgspec.structs.replace(shown, set_aside=True, view=None, waiting_for=[], legal_moves=[])


def _add_game(shown: schemas.Table, loaded: LoadedTable) -> None:
    row, game, state = loaded.table, loaded.game, loaded.state
    shown.options = loaded.options
    if state is not None:
        shown.scores, shown.waiting_for = game.scores(state), loaded.waiting_for
        shown.seed_hash = None if row.opening else seed_hash(bytes.fromhex(row.seed))
    if row.result:
        shown.result = msgspec.convert(row.result, Result)
    if row.opening:
        start = msgspec.convert(row.opening, StoredOpening)
        shown.retry = schemas.Retry(start.table_id if start.may_return else None, start.seq, start.move)
    if row.earlier_games:
        wins = [loaded.series_wins(seat) for seat in loaded.seats]
        shown.series = schemas.Series(row.earlier_games + (row.status == Status.FINISHED), wins)


def _add_view(shown: schemas.Table, loaded: LoadedTable, player_id: str | None) -> None:
    game, state = loaded.game, loaded.state
    shown.view = game.view(state, shown.you)
    shown.ordered_seats = [
        number
        for number in shown.your_seats
        if number in shown.waiting_for and loaded.ordered_move(loaded.seats[number])
    ]
    shown.seen_seq = loaded.seen_seq(player_id)
    shown.legal_moves = _legal_moves(loaded, shown, shown.you)
    if len(shown.your_seats) > 1 and loaded.table.status == Status.PLAYING:
        views = [
            schemas.SeatView(seat, game.view(state, seat), _legal_moves(loaded, shown, seat))
            for seat in shown.your_seats
        ]
        shown.shared = schemas.Shared(game.view(state, None), views)


def _legal_moves(loaded: LoadedTable, shown: schemas.Table, seat: int | None) -> list[AnyMove]:
    if shown.frozen or seat is None or seat not in shown.waiting_for or loaded.seats[seat].resigned:
        return []
    return loaded.game.legal_moves(loaded.state, seat)


def _seat(
    loaded: LoadedTable, seat: Seat, avatar: str, for_member: bool, language: str | None
) -> schemas.Seat:
    taken = seat.kind != SeatKind.OPEN
    return schemas.Seat(
        seat.number,
        cast(Any, seat.kind),
        seat.shown_name(language) if taken else None,
        seat.player_id if for_member else None,
        seat.autopilot,
        avatar if taken else None,
        cast(Any, seat.bot_level or None),
        seat.resigned,
        seat.away_until if for_member and loaded.table.status in (Status.LOBBY, Status.PLAYING) else None,
        seat.wants_pause,
        seat.wants_hints,
        seat.is_program,
        seat.profile_id if for_member else None,
        loaded.head_start(seat),
    )


def entry(loaded: LoadedTable, row: LogEntry, you: int | None) -> schemas.Entry:
    still_open = loaded.table.status == Status.PLAYING and row.decision == loaded.table.decision
    move = None if row.secret and still_open and row.seat != you else row.move
    kind, by = cast(Any, row.kind), cast(Any, row.by or None)
    agreed = msgspec.UNSET if row.agreed_by is None else row.agreed_by
    return schemas.Entry(row.seq, kind, row.decision, row.seat, by, row.at, move, row.events, row.on, agreed)


def replay(loaded: LoadedTable, shown: schemas.Table, log: Iterable[LogEntry]) -> schemas.Replay:
    game, you = loaded.game, shown.you
    try:
        frames = [
            schemas.Frame(
                entry(loaded, row, you), game.view(state, you), game.decision(state), game.waiting_for(state)
            )
            for row, state in audit.positions(loaded.table, len(loaded.seats), log)
        ]
    except Mismatch as error:
        raise DamagedTable from error
    return schemas.Replay(shown, frames)
