"""What the table sees. A turn is `Turned`, then one of `Scored`, `Stole`, `Missed` and `Discarded`."""

from games.rules.game import Event
from games.rules.mantis.cards import Back, Card, Colour


class Dealt(Event, frozen=True, tag="dealt"):
    """A seat's first row, in the order drawn."""

    seat: int
    cards: tuple[Card, ...]


class SecretDealt(Event, frozen=True, tag="secret_dealt"):
    seat: int
    back: Back


class GoesFirst(Event, frozen=True, tag="goes_first"):
    seat: int


class Turned(Event, frozen=True, tag="turned"):
    """The top card, turned over on the row of `target`: the seat's own if it tries to score."""

    seat: int
    target: int
    card: Card


class Scored(Event, frozen=True, tag="scored"):
    """`count` cards reach the pile, and the cap discards `discarded` more. The drawn card is among them."""

    seat: int
    colour: Colour
    count: int
    discarded: int


class Stole(Event, frozen=True, tag="stole"):
    """`count` cards reach the thief's row, the drawn one included."""

    seat: int
    target: int
    colour: Colour
    count: int


class Missed(Event, frozen=True, tag="missed"):
    """The drawn card matches nothing, and joins the row of `target`."""

    seat: int
    target: int
    colour: Colour


class Discarded(Event, frozen=True, tag="discarded"):
    """The drawn card's colour is already at the cap in the seat's pile."""

    seat: int
    colour: Colour


class Owes(Event, frozen=True, tag="owes"):
    """The thief must choose a card for `target`."""

    seat: int
    target: int


class Gave(Event, frozen=True, tag="gave"):
    seat: int
    target: int
    colour: Colour


class PlaysAgain(Event, frozen=True, tag="plays_again"):
    seat: int


AnyEvent = (
    Dealt | SecretDealt | GoesFirst | Turned | Scored | Stole | Missed | Discarded | Owes | Gave | PlaysAgain
)
