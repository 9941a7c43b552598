"""A move's outcome in one sentence, for a notification."""

from collections.abc import Sequence

from games.rules.game import Event
from games.rules.magot import events
from games.rules.text import Reader, Text, _, all_of

# When a move leads to several of these, the sentence is about the first in this list.
_BY_WEIGHT = (events.Won, events.CarriedOver, events.Tied, events.SidesShown, events.Anted, events.Picked)


def tell(announced: Sequence[Event], names: Sequence[str]) -> Text | None:
    main_event = next(
        (event for kind in _BY_WEIGHT for event in reversed(announced) if isinstance(event, kind)), None
    )
    if isinstance(main_event, events.CarriedOver) and isinstance(announced[-1], events.Ended):
        return _("Nobody won the last round: a loot of {amount} goes to nobody.", amount=sum(main_event.loot))
    return _to_reader(main_event, names) or _sentence(main_event, names)


def _to_reader(event: Event | None, names: Sequence[str]) -> Text | None:
    """The sentence for an event that is about its reader."""
    you = next((seat for seat, name in enumerate(names) if isinstance(name, Reader)), None)
    match event:
        case events.Won(seat=seat, loot=loot) if seat == you:
            return _("You won a loot of {amount}.", amount=sum(loot))
        case events.Tied(leaders=seats) if you in seats:
            return _("You tied with {names}.", names=_listed([n for n in seats if n != you], names))
        case events.SidesShown(contenders=seats) if you in seats:
            rivals = _listed([n for n in seats if n != you], names)
            return _("You play for the loot against {names}.", names=rivals)
        case events.Anted(seat=seat, tokens=tokens) if seat == you:
            return _("You paid an ante of {amount}.", amount=sum(tokens))
        case events.Picked(seat=seat) if seat == you:
            return _("You picked a card.")
    return None


def _sentence(event: Event | None, names: Sequence[str]) -> Text | None:
    match event:
        case events.Won(seat=seat, loot=loot):
            return _("{name} won a loot of {amount}.", name=names[seat], amount=sum(loot))
        case events.CarriedOver(loot=loot):
            return _("Nobody won the round: a loot of {amount} stays on the table.", amount=sum(loot))
        case events.Tied(leaders=seats):
            return _("{names} tied.", names=_listed(seats, names))
        case events.SidesShown(contenders=seats):
            return _("{names} play for the loot.", names=_listed(seats, names))
        case events.Anted(seat=seat, tokens=tokens):
            return _("{name} paid an ante of {amount}.", name=names[seat], amount=sum(tokens))
        case events.Picked(seat=seat):
            return _("{name} picked a card.", name=names[seat])
    return None


def _listed(seats: Sequence[int], names: Sequence[str]) -> Text | str:
    return all_of([names[seat] for seat in seats]) if len(seats) > 1 else names[seats[0]]
