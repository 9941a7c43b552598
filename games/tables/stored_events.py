"""A game's events as its log stores them. They are decoded only where they are read, if they are."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import msgspec

from games.rules.game import Event, Game


class StoredEvents(Sequence[Event]):
    """`entries` is JSON: each entry's `seq` and events, in any order. The `later` events follow them."""

    def __init__(self, game: Game[Any], entries: str, later: Sequence[Event] = ()) -> None:
        self.game, self.entries, self.later = game, entries, later

    def followed_by(self, events: Sequence[Event]) -> "StoredEvents":
        return StoredEvents(self.game, self.entries, [*self.later, *events])

    @cached_property
    def _decoded(self) -> list[Event]:
        entries = sorted(msgspec.json.decode(self.entries))
        return [*self.game.read_events([event for _, events in entries for event in events]), *self.later]

    def __getitem__(self, index: Any) -> Any:
        return self._decoded[index]

    def __iter__(self) -> Iterator[Event]:
        return iter(self._decoded)

    def __len__(self) -> int:
        return len(self._decoded)
