"""The one interface between the platform and a game. States are immutable; nothing here knows of a server."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

import msgspec
from msgspec import Struct

from games.rules.options import Option, Order, Values
from games.rules.places import shared_places
from games.rules.text import Text, _

State = TypeVar("State", bound=Struct)


class Move(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    """An answer to a decision."""


class Event(Struct, frozen=True, tag_field="type"):
    """Something that everyone at a real table would see."""


class Result(Struct, frozen=True):
    scores: list[int]
    winners: list[int]
    reason: str


class IllegalMove(Exception):
    """The move is well formed, but not among the seat's legal moves."""


ONLY_MOVE = Order(
    id="only_move",
    label=_("Play my only move"),
    help=_("When you have no choice, nobody waits for you."),
)

# `msgspec.convert` would analyse its type again at each call.
_decoder = cache(msgspec.json.Decoder)


class Game(ABC, Generic[State]):
    id: ClassVar[str]
    name: ClassVar[str]
    rules_version: ClassVar[int]
    min_seats: ClassVar[int]
    max_seats: ClassVar[int]
    options: ClassVar[tuple[Option, ...]]
    orders: ClassVar[tuple[Order, ...]] = (ONLY_MOVE,)

    # The shapes that are stored, checked and published in the API's schema. The last two are unions.
    state_type: type[State]
    view_type: ClassVar[type[Struct]]
    move_type: ClassVar[Any]
    event_type: ClassVar[Any]

    @abstractmethod
    def start(self, seats: int, options: Values, seed: bytes) -> tuple[State, list[Event]]:
        """Sets up a game, from options that are checked and filled in."""

    @abstractmethod
    def advance(self, state: State, seat: int, move: Move) -> tuple[State, list[Event]]:
        """Plays a legal move, then all that follows without asking anyone."""

    @abstractmethod
    def stop(self, state: State) -> State:
        """Ends the game where it stands."""

    @abstractmethod
    def decision(self, state: State) -> int:
        """The number of the current decision, or of the last one."""

    @abstractmethod
    def waiting_for(self, state: State) -> list[int]:
        """The seats that have yet to answer, ascending; none once the game is over."""

    @abstractmethod
    def legal_moves(self, state: State, seat: int) -> list[Move]:
        """Empty for a seat that is not being asked."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> Struct:
        """What `seat`, or an onlooker, may see."""

    @abstractmethod
    def scores(self, state: State) -> list[int]: ...

    @abstractmethod
    def ending(self, state: State) -> str:
        """Why a game that ran its course is over: the `reason` of its result."""

    @abstractmethod
    def redraw(self, state: State, seat: int | None, rng: Random) -> State:
        """A state that `seat` can't tell from this one, with everything hidden from it drawn again."""

    @abstractmethod
    def tell(self, events: Sequence[Event], names: Sequence[str]) -> Text | None:
        """One short sentence on what a move did, for a notification. One name may be a `Reader`."""

    def standings(self, state: State) -> list[tuple[int, ...]]:
        """Per seat, a key that is greatest for the winners."""
        return [(score,) for score in self.scores(state)]

    def head_start_sizes(self, seats: int, options: Values) -> Sequence[int]:
        """The head starts that a host may give a seat, ascending. None of them wins by itself."""
        return ()

    def with_head_starts(self, state: State, head_starts: Sequence[int]) -> State:
        """The opening `state`, with so much added to each seat's score."""
        raise NotImplementedError

    def gainer(self, events: Sequence[Event]) -> int | None:
        """The seat that plainly gained by a move, if any. A review never tells it as another's good luck."""
        return None

    def answers_are_secret(self, state: State) -> bool:
        """Whether answers to the current decision stay hidden until all are in."""
        return False

    def orders_for(self, options: Values) -> tuple[Order, ...]:
        """Those of `orders` that can ever answer at a table with these options."""
        return self.orders

    def ordered_move(self, state: State, seat: int, orders: Mapping[str, Any], rng: Random) -> Move | None:
        """The answer that a seat's standing orders give, if any."""
        legal = self.legal_moves(state, seat)
        return legal[0] if orders.get(ONLY_MOVE.id) and len(legal) == 1 else None

    def apply(self, state: State, seat: int, move: Move) -> tuple[State, list[Event]]:
        if move not in self.legal_moves(state, seat):
            raise IllegalMove(move)
        return self.advance(state, seat, move)

    def result(self, state: State, resigned: Collection[int] = (), reason: str | None = None) -> Result:
        """The result of a game that is over. A resigned seat never wins."""
        standings = {seat: key for seat, key in enumerate(self.standings(state)) if seat not in resigned}
        best = max(standings.values(), default=None)
        winners = [seat for seat, key in standings.items() if key == best]
        return Result(self.scores(state), winners, reason or self.ending(state))

    def places(self, state: State, resigned: Collection[int] = ()) -> list[int]:
        """By seat, from 1. Those who are level share a place. Resigned seats are last, and level."""
        keys = [() if seat in resigned else key for seat, key in enumerate(self.standings(state))]
        return shared_places(keys)

    def read_move(self, data: Any) -> Move:
        """Raises `msgspec.ValidationError` unless `data` has exactly the shape of a move."""
        move: Move = _decoder(self.move_type).decode(msgspec.json.encode(data))
        return move

    def read_events(self, data: Sequence[Any]) -> list[Event]:
        return [_decoder(self.event_type).decode(msgspec.json.encode(event)) for event in data]

    def dump(self, state: State) -> str:
        return msgspec.json.encode(state).decode()

    def load(self, stored: str) -> State:
        state: State = _decoder(self.state_type).decode(stored)
        return state
