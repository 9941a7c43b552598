"""A player's own mistakes, put to them again."""

from datetime import timedelta
from typing import Any, NamedTuple

import msgspec
from django.db.models import Count, F, Min, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from accounts.appearance import Reader
from core.api.json import Time
from core.errors import ApiError
from games import bots
from games.analysis import judging, own_games
from games.analysis.lessons import Lesson
from games.analysis.models import Puzzle
from games.analysis.wording import names_at, put_in_words
from games.models import EntryKind, LogEntry
from games.rules.options import Values
from games.tables import audit, presenters, queries, schemas
from games.tables.actions import stand_ins
from games.tables.any_game import AnyMove, AnyView
from games.tables.appearance import seen_by
from games.tables.loaded import DamagedTable, LoadedTable
from games.tables.replaying import Mismatch

OFFERED = 5
# How long a puzzle stays away after its first miss, its second, and any later one.
WAITS = (timedelta(days=1), timedelta(days=3), timedelta(days=7))


class PuzzleCard(Struct):
    id: str
    game: str
    table_id: str
    played_at: Time
    misses: int


class Puzzles(Struct):
    """`next` are the first few of the `ready` ones. Those that are `resting` come back from `next_return`."""

    next: list[PuzzleCard]
    ready: int
    resting: int
    next_return: Time | None
    solved: int


class PuzzlePosition(Struct):
    """The table as seat `you` saw it after entry `seq`. Nothing here tells what was played next."""

    puzzle: PuzzleCard
    options: Values
    seats: list[schemas.Seat]
    you: int
    seq: int
    decision: int
    waiting_for: list[int]
    view: AnyView
    legal_moves: list[AnyMove]
    log: list[schemas.Entry]


class PuzzleVerdict(Struct):
    """`lesson` is about a wrong answer, or after a right one about the move made in the game."""

    right: bool
    answer: AnyMove
    played_then: AnyMove
    lesson: Lesson
    returns_at: Time | None


class Past(NamedTuple):
    """A game up to one of its moves."""

    loaded: LoadedTable
    log: list[LogEntry]
    state: Any
    seat: int
    made: LogEntry

    @property
    def resigned(self) -> set[int]:
        return {one.seat for one in self.log if one.kind == EntryKind.RESIGN and one.seat is not None}


def of_player(player_id: str) -> QuerySet[Puzzle]:
    return Puzzle.objects.filter(own_games.counts(), player=player_id)


def overview(player_id: str, table_id: str | None) -> Puzzles:
    """Those of `table_id` come first, then those that have come back, then the latest."""
    mine, now = of_player(player_id), timezone.now()
    resting = Q(solved_at=None, returns_at__gt=now)
    ready = Q(solved_at=None) & (Q(returns_at=None) | Q(returns_at__lte=now))
    figures = mine.aggregate(
        ready=Count("id", filter=ready),
        resting=Count("id", filter=resting),
        next_return=Min("returns_at", filter=resting),
        solved=Count("solved_at"),
    )
    offered = (
        mine.filter(ready)
        .alias(elsewhere=~Q(table=table_id or ""))
        .order_by("elsewhere", F("returns_at").asc(nulls_last=True), "-table__finished_at", "table", "seq")
    )
    return Puzzles([_card(one) for one in offered.select_related("table")[:OFFERED]], **figures)


def find(player_id: str, puzzle_id: str) -> Puzzle:
    if puzzle := of_player(player_id).filter(id=puzzle_id).select_related("table").first():
        return puzzle
    raise _no_such_puzzle()


def position(puzzle: Puzzle, reader: Reader) -> PuzzlePosition:
    past = _past(puzzle, reader)
    loaded, game, you = past.loaded, past.loaded.game, past.seat
    log = [presenters.entry(loaded, row, you) for row in past.log]
    for row, entry in zip(past.log, log, strict=True):
        if row.secret and row.decision == past.made.decision:
            entry.move = None
    seats = [
        msgspec.structs.replace(seat, autopilot=False, resigned=seat.seat in past.resigned)
        for seat in presenters.common(loaded, is_member=False).seats
    ]
    return PuzzlePosition(
        puzzle=_card(puzzle),
        options=loaded.options,
        seats=seats,
        you=you,
        seq=past.log[-1].seq,
        decision=game.decision(past.state),
        waiting_for=game.waiting_for(past.state),
        view=game.view(past.state, you),
        legal_moves=game.legal_moves(past.state, you),
        log=log,
    )


def answer(puzzle: Puzzle, reader: Reader, given: Any) -> PuzzleVerdict:
    """Only an answer to a puzzle that is ready counts, so the solution can't be copied from a miss."""
    past = _past(puzzle, reader)
    loaded, game = past.loaded, past.loaded.game
    events = game.read_events([event for row in past.log for event in row.events])
    situation = bots.situation_of(game, past.state, past.seat, loaded.options, events)
    try:
        move = game.read_move(given)
    except msgspec.ValidationError as error:
        raise ApiError("invalid", _("That is not a move of this game."), field="move") from error
    if move not in situation.legal_moves:
        raise ApiError("illegal_move", _("That move was not possible in this position."), field="move")
    played, now = game.read_move(past.made.move), timezone.now()
    right, lesson = stand_ins.POOL.run(
        judging.mark_answer, game.id, puzzle.seq, situation, past.resigned, move, played
    )
    row = Puzzle.objects.filter(id=puzzle.id, solved_at=None)
    ready = row.filter(Q(returns_at=None) | Q(returns_at__lte=now))
    if right:
        ready.update(solved_at=now, returns_at=None)
    else:
        ready.update(misses=F("misses") + 1, returns_at=now + WAITS[min(puzzle.misses, len(WAITS) - 1)])
    returns_at = row.values_list("returns_at", flat=True).first()
    return PuzzleVerdict(right, move, played, put_in_words(lesson, game.id, names_at(loaded)), returns_at)


def _card(puzzle: Puzzle) -> PuzzleCard:
    assert puzzle.table.finished_at is not None
    return PuzzleCard(puzzle.id, puzzle.table.game, puzzle.table_id, puzzle.table.finished_at, puzzle.misses)


def _past(puzzle: Puzzle, reader: Reader) -> Past:
    for loaded in queries.load_many([puzzle.table_id]):
        *log, made = queries.game_log_of(loaded.table).filter(seq__lte=puzzle.seq)
        assert made.seat is not None
        try:
            # With the move itself, or a resignation just before it would be taken for the end of the game.
            *_earlier, (_entry, state), _after = audit.positions(
                loaded.table, len(loaded.seats), [*log, made]
            )
        except Mismatch as error:
            raise DamagedTable from error
        return Past(seen_by(loaded, reader), log, state, made.seat, made)
    raise _no_such_puzzle()


def _no_such_puzzle() -> ApiError:
    return ApiError("not_found", _("This puzzle is no longer here."))
