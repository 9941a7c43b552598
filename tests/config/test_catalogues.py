from functools import cache
from string import Formatter

import pytest

from tools import messages

CATALOGUES = {path.parts[-3]: catalogue for path, catalogue in messages.catalogues()}
pytestmark = pytest.mark.parametrize("catalogue", CATALOGUES.values(), ids=CATALOGUES)


def forms(text):
    return [text] if isinstance(text, str) else text


def placeholders(text):
    """With whatever follows the name, since "{name:d}" fails as it is filled in."""
    parts = Formatter().parse(text)
    return {name + spec + (conversion or "") for _, name, spec, conversion in parts if name is not None}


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
        for number, translation in enumerate(forms(message.string), 1):
            # "A card" may stand for "1 card". The last form is that of most numbers.
            optional = {"count"} if number < len(forms(message.string)) else set()
            used = placeholders(translation.replace("{lower_case_month}", "{month}", "month" in wanted))
            assert wanted - optional <= used <= wanted, translation
