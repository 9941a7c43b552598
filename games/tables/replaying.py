"""Plays a game's log again from its opening, and checks each entry. It imports no Django."""

import json
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any, Protocol, TypeVar

import msgspec

from games.rules.game import Event, Game, IllegalMove

# Those of `EntryKind` that bear on a game.
START, MOVE, RESIGN = "start", "move", "resign"


class Mismatch(Exception):
    pass


class Entry(Protocol):
    """A `LogEntry`, or a copy of one."""

    @property
    def seq(self) -> int: ...
    @property
    def kind(self) -> str: ...
    @property
    def decision(self) -> int | None: ...
    @property
    def seat(self) -> int | None: ...
    @property
    def move(self) -> Any: ...
    @property
    def events(self) -> Any: ...


AnyEntry = TypeVar("AnyEntry", bound=Entry)


def replay(
    game: Game[Any], opening: tuple[Any, list[Event]], entries: Sequence[AnyEntry], *, is_over: bool
) -> Iterator[tuple[AnyEntry, Any]]:
    """Each entry, with the state after it."""
    state = None
    for entry in entries:
        if (entry.kind == START) != (state is None):
            raise Mismatch(f"Entry {entry.seq}: a log has one start, and it comes first.")
        events: Any = []
        if entry.kind == START:
            state, events = opening
        elif entry.kind == MOVE:
            state, events = _play(game, state, entry)
        elif entry is entries[-1] and is_over:
            state = game.stop(state)
        _compare_events(entry, events)
        yield entry, state


def _play(game: Game[Any], state: Any, entry: Entry) -> tuple[Any, Any]:
    if entry.decision != game.decision(state) or entry.seat is None:
        raise Mismatch(f"Entry {entry.seq} answers decision {entry.decision}, not {game.decision(state)}.")
    try:
        return game.apply(state, entry.seat, game.read_move(entry.move))
    except (IllegalMove, msgspec.ValidationError):
        raise Mismatch(f"Entry {entry.seq}: seat {entry.seat} could not make that move.") from None


def _compare_events(entry: Entry, events: Any) -> None:
    for pair in zip_longest(plain(entry.events), plain(events), fillvalue=...):
        if pair[0] != pair[1]:
            found, due = ("nothing" if one is ... else json.dumps(one)[:400] for one in pair)
            raise Mismatch(
                f"Entry {entry.seq}: its events are not those that the rules give. It has {found} for {due}."
            )


def plain(value: Any) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))
