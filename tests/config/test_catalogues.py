from functools import cache
from string import Formatter

import pytest

from tools import messages

CATALOGUES = {path.parts[-3]: catalogue for path, catalogue in messages.catalogues()}
pytestmark = pytest.mark.parametrize("catalogue", CATALOGUES.values(), ids=CATALOGUES)


def forms(text):
    return [text] if isinstance(text, str) else text


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def sentences(catalogue):
    return {(message.context, message.id) for message in catalogue if message.id}


@cache
def in_source():
    return sentences(messages.template())


def test_a_catalogue_has_exactly_the_sentences_of_the_source(catalogue):
    assert len(in_source()) > 200
    assert sentences(catalogue) == in_source(), "Run 'make messages'."


def test_every_sentence_is_translated(catalogue):
    assert not catalogue.fuzzy
    assert [one.id for one in catalogue if one.id and (one.fuzzy or not all(forms(one.string)))] == []


def test_a_translation_keeps_its_placeholders(catalogue):
    for message in filter(lambda one: one.id, catalogue):
        wanted = placeholders(forms(message.id)[-1])
        optional = {"count"} if message.pluralizable else set()  # "A card", for "1 card".
        for translation in forms(message.string):
            used = placeholders(translation.replace("{lower_case_month}", "{month}", "month" in wanted))
            assert wanted - optional <= used <= wanted, translation
