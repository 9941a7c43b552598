"""The site's languages, which are those of the `LANGUAGES` setting."""

from typing import TYPE_CHECKING, Literal, TypedDict

from django.conf import settings
from django.utils import translation

CODES = tuple(code for code, _name in settings.LANGUAGES)

# Built from the setting, so that the API's schema lists each language.
if TYPE_CHECKING:
    Language = str
    Words = dict[str, str]
else:
    Language = Literal[CODES]
    Words = TypedDict("Words", dict.fromkeys(CODES, str))


def current_language() -> Language:
    return translation.get_supported_language_variant(translation.get_language() or settings.LANGUAGE_CODE)


def in_language(text: object, language: str | None) -> str:
    """Evaluates a lazy translation in `language`, or else in the active one."""
    with translation.override(language or translation.get_language()):
        return str(text)


def in_every_language(text: object) -> Words:
    return {code: in_language(text, code) for code in CODES}
