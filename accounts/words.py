"""Sentences are written in both languages side by side, so that neither can go missing."""

from django.utils.translation import get_language


def current_language() -> str:
    return "fr" if (get_language() or "").startswith("fr") else "en"


def say(*, en: str, fr: str, language: str | None = None) -> str:
    return fr if (language or current_language()) == "fr" else en
