"""Finds how a language words an English text, so that a test can look for it on a page."""

import re
from functools import cache
from pathlib import Path

from babel.messages import pofile
from django.utils.translation import to_locale

ROOT = Path(__file__).parents[2]
# What lies between the plain words of a message.
SYNTAX = re.compile(r"\{\w+\}|(?:\{\w+, \w+, |\} )=?\w+ \{|[{}#]")


def catalogues_of(language):
    """The app's and the server's."""
    server = ROOT / f"config/locale/{to_locale(language)}/LC_MESSAGES/django.po"
    return ROOT / f"frontend/locales/{language}.po", server


@cache
def messages_in(path):
    with path.open("rb") as file:
        return [message for message in pofile.read_po(file) if message.id]


def translated(english, language):
    """A pattern for the translation of that message, or else of any that contains it."""
    if language == "en":
        return english
    single = [one for path in catalogues_of(language) for one in messages_in(path) if not one.pluralizable]
    found = [one for one in single if one.id == english] or [one for one in single if english in one.id]
    assert found, f"No message has the words {english!r}"
    longest = {max(SYNTAX.split(one.string or one.id), key=len).strip(" .") for one in found}
    return re.compile("|".join(r"\s".join(map(re.escape, text.split())) for text in sorted(longest)))
