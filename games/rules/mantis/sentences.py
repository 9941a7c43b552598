"""A move in one sentence, for a notification."""

from collections.abc import Sequence

from games.rules.game import Event
from games.rules.mantis.events import Discarded, Gave, Missed, Scored, Stole
from games.rules.text import Text, _, _n


def tell(events: Sequence[Event], names: Sequence[str]) -> Text | None:
    return next(filter(None, (_sentence(event, names) for event in events)), None)


def _sentence(event: Event, names: Sequence[str]) -> Text | None:
    match event:
        case Scored(seat=seat, count=count):
            return _n("{name} scored {count} card.", "{name} scored {count} cards.", count, name=names[seat])
        case Stole(seat=seat, target=target, count=count):
            return _n(
                "{name} stole from {rival} and took {count} card.",
                "{name} stole from {rival} and took {count} cards.",
                count,
                name=names[seat],
                rival=names[target],
            )
        case Missed(seat, target) if seat == target:
            return _("{name} tried to score, and missed.", name=names[seat])
        case Missed(seat, target):
            return _("{name} tried to steal from {rival}, and missed.", name=names[seat], rival=names[target])
        case Discarded(seat):
            return _("{name} had to discard the card.", name=names[seat])
        case Gave(seat, target):
            return _("{name} gave {rival} a card.", name=names[seat], rival=names[target])
    return None
