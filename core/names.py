"""Normalises typed names and codes, and generates codes and ids."""

import secrets
import unicodedata

MAX_NAME = 40
# No 0, 1, I, L, O or U: a code is read aloud and typed by children.
CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
# These reorder the text that follows them, beyond the name.
DIRECTION_MARKS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])
BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def tidy_name(typed: str) -> str:
    """A name on one line, without stray spaces. Empty if nothing of it would show."""
    words = unicodedata.normalize("NFC", typed).translate(DIRECTION_MARKS).split()
    name = "".join(letter for letter in " ".join(words) if unicodedata.category(letter) != "Cc").strip()
    return name if any(map(_shows, name)) else ""


def _shows(letter: str) -> bool:
    category = unicodedata.category(letter)
    return category != "Cf" and category[0] not in "MZ" and letter not in BLANK_LETTERS


def name_key(typed: str) -> str:
    """Equal for names that differ only in case, Unicode form, spacing or a phone's curly apostrophe."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", typed).casefold())
    return " ".join(folded.replace("’", "'").split())


def new_id() -> str:
    return secrets.token_hex(12)


def new_code(length: int) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def tidy_code(typed: str) -> str:
    """Codes ignore letter case, spaces and dashes."""
    letters = unicodedata.normalize("NFKC", typed[:200]).upper()
    return "".join(letter for letter in letters if letter.isalnum())
