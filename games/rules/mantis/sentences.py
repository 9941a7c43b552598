"""A move in one sentence, for a notification."""

from collections.abc import Sequence

from games.rules.game import Event
from games.rules.mantis.events import Discarded, Gave, Missed, Scored, Stole
from games.rules.options import Words
from games.rules.punctuation import stopped


def tell(events: Sequence[Event], names: Sequence[str]) -> Words | None:
    return next(filter(None, (_sentence(event, names) for event in events)), None)


def _sentence(event: Event, names: Sequence[str]) -> Words | None:
    match event:
        case Scored(seat, _, count):
            s = "s" if count > 1 else ""
            return Words(
                en=f"{names[seat]} scored {count} card{s}.", fr=f"{names[seat]} a marqué {count} carte{s}."
            )
        case Stole(seat, target, _, count):
            return Words(
                en=f"{names[seat]} stole from {names[target]} and took {count} cards.",
                fr=f"{names[seat]} a volé {names[target]} et ramassé {count} cartes.",
            )
        case Missed(seat, target) if seat == target:
            return Words(
                en=f"{names[seat]} tried to score, and missed.",
                fr=f"{names[seat]} a essayé de marquer, sans réussir.",
            )
        case Missed(seat, target):
            return Words(
                en=f"{names[seat]} tried to steal from {names[target]}, and missed.",
                fr=f"{names[seat]} a essayé de voler {names[target]}, sans réussir.",
            )
        case Discarded(seat):
            return Words(
                en=f"{names[seat]} had to discard the card.", fr=f"{names[seat]} a dû défausser la carte."
            )
        case Gave(seat, target):
            return Words(
                en=f"{names[seat]} gave {names[target]} a card.",
                fr=stopped(f"{names[seat]} a donné une carte à {names[target]}"),
            )
    return None
