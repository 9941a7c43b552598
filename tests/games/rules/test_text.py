import pytest
from django.utils import translation

from games.rules.text import _, all_of


@pytest.mark.parametrize(("name", "end"), [("Léa", "Léa."), ("Sam B.", "Sam B."), ("Go!", "Go!")])
def test_a_sentence_that_ends_with_a_name_has_one_stop(name, end):
    assert str(_("Match nul entre Tom et {name}.", name=name)) == f"Match nul entre Tom et {end}"


@pytest.mark.parametrize("end", ["e Inés", "e Hilda", "e \u2068Íñigo\u2069", "y Hierro", "y Yago"])
def test_a_spanish_list_changes_its_last_word_before_the_sound_of_i(end):
    with translation.override("es"):
        assert all_of(["Ana", "Sam", end[2:]]).render(translation) == f"Ana, Sam {end}"
