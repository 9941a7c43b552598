"""A move's outcome in one sentence, for a notification."""

from collections.abc import Sequence

from games.rules.game import Event
from games.rules.magot import events
from games.rules.options import Words
from games.rules.punctuation import stopped

# When a move leads to several of these, the one that comes first here is the news.
_BY_WEIGHT = (events.Won, events.CarriedOver, events.Tied, events.SidesShown, events.Anted, events.Picked)


def tell(told: Sequence[Event], names: Sequence[str]) -> Words | None:
    news = next((event for kind in _BY_WEIGHT for event in reversed(told) if isinstance(event, kind)), None)
    match news:
        case events.Won(seat=seat, loot=loot):
            return Words(
                en=f"{names[seat]} won a loot of {sum(loot)}.",
                fr=f"{names[seat]} a gagné un butin de {sum(loot)}.",
            )
        case events.CarriedOver(loot=loot):
            return Words(
                en=f"Nobody won the round: a loot of {sum(loot)} stays on the table.",
                fr=f"Personne n’a gagné la manche : un butin de {sum(loot)} reste sur la table.",
            )
        case events.Tied(leaders=seats):
            return Words(
                en=f"{_listed(seats, names, 'and')} tied.",
                fr=stopped(f"Match nul entre {_listed(seats, names, 'et')}"),
            )
        case events.SidesShown(contenders=seats):
            return Words(
                en=f"{_listed(seats, names, 'and')} play for the loot.",
                fr=f"{_listed(seats, names, 'et')} jouent pour le butin.",
            )
        case events.Anted(seat=seat, tokens=tokens):
            return Words(
                en=f"{names[seat]} paid an ante of {sum(tokens)}.", fr=f"{names[seat]} a misé {sum(tokens)}."
            )
        case events.Picked(seat=seat):
            return Words(en=f"{names[seat]} picked a card.", fr=f"{names[seat]} a pris une carte.")
    return None


def _listed(seats: Sequence[int], names: Sequence[str], conjunction: str) -> str:
    *first, last = (names[seat] for seat in seats)
    return f"{', '.join(first)} {conjunction} {last}"
