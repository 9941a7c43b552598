"""Normalises typed names and codes, and generates codes and ids."""

import secrets
import unicodedata

MAX_NAME = 40
# No 0, 1, I, L, O or U: a code is read aloud and typed by children.
CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
# These reorder the text that follows them, beyond the name.
DIRECTION_MARKS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])
BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
# Letters that keyboards and writers use for one another.
SAME_LETTERS = str.maketrans(
    dict.fromkeys("‘’‛ʻʼ`´′׳", "'")
    | dict.fromkeys("‐‑‒–—−־", "-")
    | dict.fromkeys("・·", " ")
    | dict(zip("ıșțё", "işţе", strict=True))
    | {"œ": "oe", "æ": "ae"}
    | dict(zip("άέήίόύώΐΰ", "αεηιουωϊϋ", strict=True))  # Greek capitals have no accent.
    | dict(zip("أإآٱیىکةۀ", "ااااييكهه", strict=True))
    # The vowel signs of Hebrew and Arabic, and the stroke that stretches an Arabic word.
    | dict.fromkeys(map(chr, [*range(0x591, 0x5BE), 0x5BF, 0x5C1, 0x5C2, 0x5C7]), "")
    | dict.fromkeys(map(chr, [*range(0x64B, 0x653), 0x640, 0x670]), "")
    # Malayalam and Bengali letters that older keyboards write as a consonant, a virama and a joiner.
    | {letter: f"{old}\u0d4d" for letter, old in zip("ൺൻർൽൾൿ", "ണനരലളക", strict=True)}
    | {"ৎ": "ত\u09cd"}
    # Variation selectors, which choose a glyph of the same letter.
    | dict.fromkeys(map(chr, [*range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0)]), "")
)
# What a Cyrillic or a Greek keyboard gives to someone who copies the shapes of a code.
SAME_SHAPES = str.maketrans("АВСЕНКМРТХУЅЈΑΒΕΖΗΚΜΝΡΤΥΧ", "ABCEHKMPTXYSJABEZHKMNPTYX")


def tidy_name(typed: str) -> str:
    """A name on one line, without stray spaces. Empty if nothing of it would show."""
    words = unicodedata.normalize("NFC", typed).translate(DIRECTION_MARKS).split()
    name = "".join(letter for letter in " ".join(words) if unicodedata.category(letter) != "Cc").strip()
    return name if any(map(_shows, name)) else ""


def _shows(letter: str) -> bool:
    category = unicodedata.category(letter)
    return category != "Cf" and category[0] not in "MZ" and letter not in BLANK_LETTERS


def name_key(typed: str) -> str:
    """Equal for the spellings of one name. Latin accents count: Hà and Hạ are two people."""
    letters = (
        caseless(typed.replace("´", "'")).replace("i\N{COMBINING DOT ABOVE}", "i").translate(SAME_LETTERS)
    )
    visible = (_plain_digit(letter) for letter in letters if unicodedata.category(letter) != "Cf")
    return " ".join("".join(visible).split())


def caseless(typed: str) -> str:
    """Equal for names that differ only in case, Unicode form, spacing or a phone's curly apostrophe."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", typed).casefold())
    return " ".join(folded.replace("’", "'").split())


def without_accents(text: str) -> str:
    return "".join(one for one in unicodedata.normalize("NFKD", text) if not unicodedata.combining(one))


def _plain_digit(letter: str) -> str:
    return str(unicodedata.decimal(letter, letter))


def new_id() -> str:
    return secrets.token_hex(12)


def new_code(length: int) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def tidy_code(typed: str) -> str:
    """Codes ignore letter case, accents, spaces and punctuation, and take the digits of any script."""
    letters = unicodedata.normalize("NFKD", typed[:200]).upper().translate(SAME_SHAPES)
    kept = (letter for letter in letters if letter.isalnum() and unicodedata.category(letter) != "Lm")
    return "".join(map(_plain_digit, kept))


def tidy_id(typed: str) -> str:
    """The same, for a code that `new_id` made."""
    return tidy_code(typed).lower()


def without_punctuation(link: str) -> str:
    """Drops what a sentence stuck to the end of a link. A signed key may end with - or _."""
    while link and link[-1] not in "-_" and unicodedata.category(link[-1])[0] in "PZC":
        link = link[:-1]
    return link
