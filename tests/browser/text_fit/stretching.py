"""A pseudo-language: English with longer words. It replaces English on a site made for the purpose."""

import json
import math
import re
import shutil
from pathlib import Path

from babel.messages import Catalog, mofile

from tests.browser.wording import ROOT, catalogues_of, messages_in

STRETCHED = "stretched"
GROWTH = 0.35
ACCENTS = str.maketrans("aeiouyAEIOUY", "áéíöüýÁÉÍÖÜÝ")
# The same in every language.
NAMES = {"Tablée", "Mantis", "Magot", "Partager"}
WORD = re.compile(r"(?<!\{)\b[^\W\d_]+\b(?!\})")
# It stretches only the words of the messages, so the names that fill them stay as they are.
WRAPPER = """
import words from './stretched-words.js';
import plain from './%s';
function stretch(text) {
  if (typeof text === 'string') return text.replace(/\\p{L}+/gu, (word) => words.get(word) ?? word);
  if (typeof text === 'function') return (parts) => stretch(text(parts));
  if (Array.isArray(text)) return text.map(stretch);
  return Object.fromEntries(Object.entries(text).map(([key, one]) => [key, stretch(one)]));
}
export default stretch(plain);
"""


def stretch_word(word):
    """Makes "Gááméé" of "Game". The accents tell it from a text that no catalogue has."""
    letters = list(word.translate(ACCENTS))
    vowels = [at for at, letter in enumerate(word) if letter in "aeiouyAEIOUY"]
    if word in NAMES or not vowels:
        return word
    for added in range(math.ceil(GROWTH * len(word))):
        at = vowels[-1 - added % len(vowels)]
        letters[at] += letters[at][0].lower()
    return "".join(letters)


def stretch(text):
    """It leaves the `{placeholders}` alone."""
    return WORD.sub(lambda word: stretch_word(word[0]), text)


def stretched_settings(folder):
    """Writes the app and the server's catalogue into `folder`, and gives the settings that use them."""
    _, server = catalogues_of("fr")  # The server has no template. Any catalogue has its English.
    _write_app(Path(folder, "dist"), messages_in(ROOT / "frontend/locales/messages.pot"))
    _write_catalogue(Path(folder, "locale/en/LC_MESSAGES/django.mo"), messages_in(server))
    return {"DJANGO_SETTINGS_MODULE": "tests.browser.text_fit.settings", "STRETCHED_FOLDER": folder}


def _write_app(dist, messages):
    shutil.copytree(ROOT / "config/dist", dist, ignore=shutil.ignore_patterns("*.gz", "*.br"))
    words = {word for message in messages for word in re.findall(r"[^\W\d_]+", message.id)}
    pairs = json.dumps([(word, stretch_word(word)) for word in words])
    (dist / "assets/stretched-words.js").write_text(f"export default new Map({pairs});")
    for bundle in list(dist.glob("assets/*_en-????????.js")):
        plain = bundle.rename(bundle.with_suffix(".plain.js"))
        bundle.write_text(WRAPPER % plain.name)


def _write_catalogue(path, messages):
    catalogue = Catalog("en", fuzzy=False)
    for message in messages:
        text = tuple(map(stretch, message.id)) if message.pluralizable else stretch(message.id)
        catalogue.add(message.id, text, context=message.context)
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        mofile.write_mo(file, catalogue)
