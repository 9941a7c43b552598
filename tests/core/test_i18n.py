from datetime import date

import pytest
from django.utils import translation

from core.i18n import day_and_month, read_words, words_for
from games.chat.sayings import PHRASES, REACTIONS
from tests.people import Visitor, ok


@pytest.mark.parametrize(
    ("accepted", "language"),
    [("pt-BR", "pt-br"), ("pt", "pt-br"), ("pt-PT,en", "pt-br"), ("es-419", "es"), ("gsw,de-CH;q=0.9", "de")],
)
def test_a_guest_gets_the_nearest_language_and_words_in_no_other_new_one(db, accepted, language):
    visitor = Visitor.guest("Ana", **{"Accept-Language": accepted})
    assert {tuple(one["words"]) for one in ok(visitor.get("sayings/"))["results"]} == {("en", "fr", language)}
    assert ok(visitor.get("me/"))["language"] == language


def test_a_saying_that_was_stored_without_my_language_is_read_in_it():
    for saying in (REACTIONS | PHRASES).values():
        stored = words_for(saying, "en")
        with translation.override("de"):
            assert read_words(stored) == str(saying)


def test_what_a_player_typed_is_never_translated():
    with translation.override("de"):
        assert read_words(words_for("Thank you!", "en")) == "Thank you!"


@pytest.mark.parametrize(
    ("language", "told"),
    {"en": "May 3", "fr": "3 mai", "de": "3. Mai", "it": "3 maggio", "pt-br": "3 de maio"}.items(),
)
def test_a_day_is_written_in_the_languages_own_way(language, told):
    with translation.override(language):
        assert day_and_month(date(2027, 5, 3)) == told


@pytest.mark.parametrize(("language", "told"), [("pt-br", "0 segundos"), ("fr", "0 seconde")])
def test_zero_takes_the_languages_own_form(language, told):
    with translation.override(language):
        assert translation.ngettext("{count} second", "{count} seconds", 0).format(count=0) == told
