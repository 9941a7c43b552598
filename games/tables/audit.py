"""Rebuilds a game from its seed and its log, and says where they disagree with what is stored."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from games.models import GAME_ENTRIES, EntryKind, LogEntry, Status, Table
from games.rules.game import Game, Result
from games.rules.registry import rules_of
from games.tables.opening import opening
from games.tables.replaying import Mismatch, plain, replay

RESIGNATION = "resignation"


def positions(table: Table, seats: int, log: Iterable[LogEntry]) -> Iterator[tuple[LogEntry, Any]]:
    """Each entry that bears on the game, with the state after it."""
    if entries := [entry for entry in log if entry.kind in GAME_ENTRIES]:
        game, is_over = rules_of(table.game, table.rules_version), table.status == Status.FINISHED
        yield from replay(game, opening(table, seats), entries, is_over=is_over)


def result_of(game: Game[Any], rebuilt: Sequence[tuple[LogEntry, Any]]) -> Result:
    """The result that the positions of a finished game lead to."""
    last, state = rebuilt[-1]
    resigned = [
        entry.seat for entry, _ in rebuilt if entry.kind == EntryKind.RESIGN and entry.seat is not None
    ]
    return game.result(state, resigned, RESIGNATION if last.kind == EntryKind.RESIGN else None)


def check_table(table: Table) -> str | None:
    """The first thing that is wrong with a table, if any."""
    try:
        _check(table)
    except Mismatch as mismatch:
        return str(mismatch)
    except Exception as error:
        return f"Its data can't be read: {error!r}."
    return None


def _check(table: Table) -> None:
    seats = list(table.seats.all())
    rebuilt = list(positions(table, len(seats), table.log.filter(seq__lte=table.seq, kind__in=GAME_ENTRIES)))
    if not rebuilt:
        if table.state or table.seed:
            raise Mismatch("It has a position but no log.")
        return
    game, (_, state) = rules_of(table.game, table.rules_version), rebuilt[-1]
    if state != game.load(table.state) or game.decision(state) != table.decision:
        raise Mismatch("The stored position is not the one that its log leads to.")
    if (table.status == Status.FINISHED) == bool(game.waiting_for(state)):
        raise Mismatch(f"It is {table.status}, which its log does not bear out.")
    if table.status == Status.FINISHED and plain(result_of(game, rebuilt)) != table.result:
        raise Mismatch("The stored result is not the one that its log leads to.")
