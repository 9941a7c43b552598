"""The site's languages, which are those of the `LANGUAGES` setting."""

from datetime import date
from typing import TYPE_CHECKING, Literal, NotRequired, TypedDict

from django.conf import settings
from django.utils import translation
from django.utils.dates import MONTHS
from django.utils.translation import gettext

CODES = tuple(code for code, _name in settings.LANGUAGES)
# The API promises these keys of `Words`, whoever reads them.
ALWAYS_GIVEN = ("en", "fr")

# Built from the setting, so that the API's schema lists each language.
if TYPE_CHECKING:
    Language = str
    Words = dict[str, str]
else:
    Language = Literal[CODES]
    Words = TypedDict("Words", {code: str if code in ALWAYS_GIVEN else NotRequired[str] for code in CODES})


def current_language() -> Language:
    return translation.get_supported_language_variant(translation.get_language() or settings.LANGUAGE_CODE)


def in_language(text: object, language: str | None) -> str:
    """Evaluates a lazy translation in `language`, or else in the active one."""
    with translation.override(language or translation.get_language()):
        return str(text)


def words_for(text: object, language: str) -> Words:
    """In the reader's language, and in those that are always given."""
    return {code: in_language(text, code) for code in dict.fromkeys([*ALWAYS_GIVEN, language])}


def read_words(stored: Words) -> str:
    """In the active language, which they may lack. A player's own text, the same in all, is left as it is."""
    english = stored["en"]
    return stored.get(current_language()) or (gettext(english) if stored["fr"] != english else english)


def day_and_month(day: date) -> str:
    """Django's own format gives a capital to the months of Italian and Portuguese."""
    month = str(MONTHS[day.month])
    # Translators: a date, such as "May 3". {month} has a capital, and {lower_case_month} may replace it.
    pattern = gettext("{month} {day}")
    return pattern.format(day=day.day, month=month.capitalize(), lower_case_month=month.lower())
