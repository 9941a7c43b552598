"""What a host may choose for a table, and a player for their seat, described well enough to draw a form."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, TypedDict

from msgspec import Struct

Value = bool | int | str | None
Values = dict[str, Value]


class Words(TypedDict):
    en: str
    fr: str


class Choice(Struct, frozen=True):
    value: Value
    label: Words
    max_seats: int | None = None


class Option(Struct, frozen=True, kw_only=True):
    """A switch, or one of `choices`."""

    id: str
    label: Words
    help: Words
    default: Value = False
    choices: tuple[Choice, ...] = ()
    # Above this many seats the option is accepted and changes nothing, so a form hides it.
    matters_up_to: int | None = None
    # Offered in plain sight, where other variants are folded away.
    prominent: bool = False


class Order(Option, frozen=True, kw_only=True):
    """A standing order. One given `once` holds only for the decision after the current one."""

    once: bool = False


class BadOption(Exception):
    def __init__(self, option: str, words: Words) -> None:
        super().__init__(words["en"])
        self.option = option
        self.words = words


def fill(offered: Iterable[Option], given: Mapping[str, Any], seats: int) -> Values:
    """Checks `given` and adds the defaults."""
    options = {option.id: option for option in offered}
    for name, value in given.items():
        if name not in options:
            known = ", ".join(options)
            en = f"The options are: {known}." if known else "There are none here."
            fr = f"Les options sont : {known}." if known else "Il n’y en a aucune ici."
            raise BadOption(
                name,
                Words(
                    en=f"There is no option “{name[:40]}”. {en}",
                    fr=f"L’option « {name[:40]} » n’existe pas. {fr}",
                ),
            )
        _check(options[name], value, seats)
    return {name: given.get(name, option.default) for name, option in options.items()}


def _check(option: Option, value: Any, seats: int) -> None:
    limits: list[tuple[Value, int | None]] = [(choice.value, choice.max_seats) for choice in option.choices]
    limits = limits or [(False, None), (True, None)]
    en, fr = option.label["en"], option.label["fr"]
    for allowed, max_seats in limits:
        if type(allowed) is type(value) and allowed == value:  # True == 1 in Python
            if max_seats is None or seats <= max_seats:
                return
            raise BadOption(
                option.id,
                Words(
                    en=f"“{en}” can be {value} with at most {max_seats} players.",
                    fr=f"« {fr} » ne peut valoir {value} qu’à {max_seats} joueurs au plus.",
                ),
            )
    values = ", ".join(json.dumps(allowed) for allowed, _ in limits)
    raise BadOption(
        option.id, Words(en=f"“{en}” must be one of: {values}.", fr=f"« {fr} » doit valoir : {values}.")
    )
