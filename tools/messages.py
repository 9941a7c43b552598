"""Updates the server's catalogues from the source, and starts one for each language that has none."""

import os
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, extract, pofile
from django.conf import settings
from django.utils.translation import to_locale

ROOT = Path(__file__).parent.parent
PACKAGES = ("accounts", "config", "core", "games")
HEADER = "# The sentences of Tablée's server."
KEYWORDS = extract.DEFAULT_KEYWORDS | {"gettext_lazy": None, "ngettext_lazy": (1, 2), "_n": (1, 2)}


def template() -> Catalog:
    found = Catalog()
    for package in PACKAGES:
        extracted = extract.extract_from_dir(ROOT / package, keywords=KEYWORDS, comment_tags=["Translators:"])
        for file, _line, message, comments, context in extracted:
            found.add(message, locations=[(f"{package}/{file}", 0)], auto_comments=comments, context=context)
    return found


def catalogues() -> Iterator[tuple[Path, Catalog]]:
    for code, _name in settings.LANGUAGES:
        if code == settings.LANGUAGE_CODE:
            continue
        path = Path(settings.LOCALE_PATHS[0], to_locale(code), "LC_MESSAGES", "django.po")
        if not path.exists():
            yield path, Catalog(to_locale(code), header_comment=HEADER, project="Tablée", fuzzy=False)
            continue
        with path.open("rb") as file:
            yield path, pofile.read_po(file)


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    source = template()
    for path, catalogue in catalogues():
        catalogue.update(source, update_creation_date=False)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            pofile.write_po(file, catalogue, width=110, ignore_obsolete=True, include_lineno=False)
