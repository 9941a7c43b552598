"""The facts of `reasons.py`, in sentences. A reason follows the name of the better move."""

from collections.abc import Sequence
from typing import Any

from games.bots import Fact
from games.bots.mantis.odds import cards_between
from games.rules.text import Reader, Text, _, _n

# Translators: each is a noun, as in "It can bring red".
COLOURS = {
    "red": _("red"),
    "orange": _("orange"),
    "yellow": _("yellow"),
    "green": _("green"),
    "blue": _("blue"),
    "purple": _("purple"),
    "pink": _("pink"),
}


def phrase(fact: Fact, names: Sequence[str]) -> Text:
    values: dict[str, Any] = dict(fact.values)
    if "rival" in values:
        values["rival"] = names[values["rival"]]
    if "colours" in values:
        values["colours"] = _any_of(values["colours"])
    if "hits" in values:
        values["odds"] = _odds(values["hits"], values["faces"])
    if isinstance(values.get("rival"), Reader):
        return _about_the_reader(values)[fact.kind]
    if fact.kind == "more_faces":
        return _more_faces(values["hits"], values["other"], values["faces"])
    return _figure(fact.kind, values) or _counted(fact.kind, values) or _reasons(values)[fact.kind]


def _figure(kind: str, values: dict[str, Any]) -> Text | None:
    match kind:
        case "faces_left":
            return _("From its back and the cards seen, the face could only be {colours}.", **values)
        case "scores" | "steals" if not values["hits"]:
            return _("No face brings any card.")
        case "scores" if values["hits"] == values["faces"]:
            return _("Sure to score {cards}.", cards=cards_between(values["least"], values["most"]))
        case "steals" if values["hits"] == values["faces"]:
            return _("Sure to take {cards}.", cards=cards_between(values["least"], values["most"]))
        case "scores":
            return _(
                "{odds} to score {cards}.", cards=cards_between(values["least"], values["most"]), **values
            )
        case "steals":
            return _(
                "{odds} to take {cards}.", cards=cards_between(values["least"], values["most"]), **values
            )
        case "gives":
            return _("Of that colour, it leaves {kept} in the row, and {rival} has {theirs}.", **values)
    return None


def _counted(kind: str, values: dict[str, Any]) -> Text | None:
    match kind:
        case "breaks_stack":
            return _n(
                "It keeps {colours} whole: a stack of {count} card.",
                "It keeps {colours} whole: a stack of {count} cards.",
                values["count"],
                **values,
            )
        case "protects":
            return _n(
                "It can put {colours}, a stack of {count} card, out of the reach of thieves.",
                "It can put {colours}, a stack of {count} cards, out of the reach of thieves.",
                values["count"],
                **values,
            )
        case "bigger_prize":
            return _n(
                "It works less often, but brings more on average: up to {count} card, against {other}.",
                "It works less often, but brings more on average: up to {count} cards, against {other}.",
                values["most"],
                **values,
            )
    return None


def _reasons(values: dict[str, Any]) -> dict[str, Text]:
    return {
        "gives_mission": _("It keeps {colours}, which the secret mission still needed.", **values),
        "grows_stack": _(
            "Giving {colours} makes a stack of {count} for {rival}, ready to be scored.", **values
        ),
        "loses_colour": _("Giving {colours} leaves one colour fewer in the row to match.", **values),
        "wins_now": _("It wins the game at once, with {odds}.", **values),
        "stops_rival": _(
            "It can take away {colours}, with which {rival} was one score from the target.", **values
        ),
        "cap": _("The other move counts on {colours}, but a pile holds only {cap} of a colour.", **values),
        "ruled_out": _(
            "The other move counts on {colours}, which the cards already seen had ruled out.", **values
        ),
        "mission": _("It can bring {colours}, which the secret mission still needed.", **values),
        "more_cards": _("For the same odds it brings more cards: up to {most}, against {other}.", **values),
        "banks": _("Scored cards are safe in the pile, while stolen cards can be stolen back."),
        "penalty": _("The other move fails with {odds}, and a failed steal costs a card.", **values),
        "feeds_leader": _(
            "The other move fails with {odds}, and then gives the card to {rival}, who leads.", **values
        ),
        "keeps_card": _("If it fails, the card is kept. If the other move fails, {rival} gets it.", **values),
    }


def _about_the_reader(values: dict[str, Any]) -> dict[str, Text]:
    """Each fact that names a rival, for that rival to read."""
    return {
        "gives": _("Of that colour, it leaves {kept} in the row, and you have {theirs}.", **values),
        "grows_stack": _("Giving {colours} makes a stack of {count} for you, ready to be scored.", **values),
        "stops_rival": _(
            "It can take away {colours}, with which you were one score from the target.", **values
        ),
        "feeds_leader": _(
            "The other move fails with {odds}, and then gives you the card while you lead.", **values
        ),
        "keeps_card": _("If it fails, the card is kept. If the other move fails, you get it."),
    }


def _more_faces(hits: int, other: int, faces: int) -> Text:
    if not other:
        return _("It brings cards with {odds}, and the other move with none.", odds=_odds(hits, faces))
    return _(
        "It brings cards with {odds}, and the other move with only {other}.",
        odds=_odds(hits, faces),
        other=_odds(other, faces),
    )


def _odds(hits: int, faces: int) -> Text:
    if hits == faces:
        return _("any face")
    return _n("{count} face in {total}", "{count} faces in {total}", hits, total=faces)


def _any_of(colours: Sequence[str]) -> Text:
    first, *others = colours
    if not others:
        return COLOURS[first]
    if len(others) == 1:
        return _("{first} or {second}", first=COLOURS[first], second=COLOURS[others[0]])
    return _("{first}, {others}", first=COLOURS[first], others=_any_of(others))
