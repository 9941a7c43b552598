"""What everyone at the table sees happen."""

from msgspec import Struct

from games.rules.game import Event
from games.rules.magot.pieces import Card, Side, Tokens, Why


class Throw(Struct, frozen=True):
    seat: int
    dice: tuple[int, int]


class Shown(Struct, frozen=True):
    """A card turned over. `slot` is where it lay, in chance mode."""

    seat: int
    card: Card
    slot: int | None


class Payment(Struct, frozen=True):
    seat: int
    token: int


class RolledOff(Event, frozen=True, tag="roll_off"):
    """One go at deciding who rolls first. If several are `highest`, they throw again."""

    throws: tuple[Throw, ...]
    highest: tuple[int, ...]


class Rolled(Event, frozen=True, tag="roll"):
    """A round opens. `gathered` says that all cards were taken back."""

    round: int
    seat: int
    dice: tuple[int, int]
    due: int
    gathered: bool


class Anted(Event, frozen=True, tag="ante"):
    """`asked` is false when the seat had only one way to pay. An empty purse announces nothing."""

    seat: int
    tokens: Tokens
    asked: bool


class Dealt(Event, frozen=True, tag="deal"):
    """All twelve cards were shuffled: `each` to a hand, or into the slots if that is null."""

    each: int | None


class SidesShown(Event, frozen=True, tag="sides"):
    sides: tuple[Side, ...]
    contenders: tuple[int, ...]


class Picked(Event, frozen=True, tag="pick"):
    seat: int
    slot: int


class Revealed(Event, frozen=True, tag="reveal"):
    """The cards of an exchange. `asked` is false when they were the contenders' last."""

    cards: tuple[Shown, ...]
    leading: tuple[Card, ...]
    leaders: tuple[int, ...]
    why: Why
    asked: bool


class Tied(Event, frozen=True, tag="tie"):
    """Each leader who has a token pays their biggest. `again` says that they have cards to play on with."""

    leaders: tuple[int, ...]
    payments: tuple[Payment, ...]
    again: bool


class Won(Event, frozen=True, tag="win"):
    """`drawn` came out of the bag, in that order; `loot`, which includes them, went to the seat's purse."""

    seat: int
    drawn: Tokens
    loot: Tokens


class CarriedOver(Event, frozen=True, tag="carry"):
    """Nobody won the round: `drawn` came out of the bag, and `loot`, which includes them, stays."""

    drawn: Tokens
    loot: Tokens


class Ended(Event, frozen=True, tag="over"):
    """The bag is empty. `unclaimed` goes to nobody."""

    unclaimed: Tokens


AnyEvent = (
    RolledOff | Rolled | Anted | Dealt | SidesShown | Picked | Revealed | Tied | Won | CarriedOver | Ended
)
