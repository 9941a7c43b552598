"""Sentences of the rules and the bots, which are translated later, once the reader is known.

Write them in English with `_` and `_n`. `make messages` collects them into the catalogues.
"""

import re
from collections.abc import Sequence
from gettext import NullTranslations
from typing import Any, Protocol

from msgspec import Struct

SOUNDS_AS_I = re.compile(r"\W*(?:[ií]|h[ií](?![aáeé]))", re.IGNORECASE)


class Translator(Protocol):
    """Such as the module `django.utils.translation`."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...


class Reader(str):
    """The name of whoever will read a sentence, which can then say "you"."""


class Text(Struct, frozen=True):
    message: str
    values: dict[str, Any]
    plural: str | None = None

    def render(self, translator: Translator) -> str:
        if self.plural is None:
            template = translator.gettext(self.message)
        else:
            template = translator.ngettext(self.message, self.plural, self.values["count"])
        values = {
            name: value.render(translator) if isinstance(value, Text) else value
            for name, value in self.values.items()
        }
        return without_double_stop(template.format(**values))

    def __str__(self) -> str:
        return self.render(NullTranslations())


def _(message: str, /, **values: Any) -> Text:
    """`values` fill the `{placeholders}` of the message. A value may itself be a `Text`."""
    return Text(message, values)


def _n(singular: str, plural: str, count: int, /, **values: Any) -> Text:
    """A message whose form depends on `{count}`."""
    return Text(singular, values | {"count": count}, plural)


def all_of(items: Sequence[str]) -> Text:
    """Lists two items or more: "Léa, Sam and Tom"."""
    others, last = ", ".join(items[:-1]), items[-1]
    if SOUNDS_AS_I.match(last):
        # Translators: the last item starts with the sound of "i", before which Spanish has "e" for "y".
        return _("{others} and {last_in_i}", others=others, last_in_i=last)
    return _("{others} and {last}", others=others, last=last)


def without_double_stop(sentence: str) -> str:
    """A name such as "Sam B." brings its own stop to the end of a sentence, isolated or not."""
    return re.sub(r"([.!?…]\u2069?)\.$", r"\1", sentence)
