import pytest

from games.rules.text import _


@pytest.mark.parametrize(("name", "end"), [("Léa", "Léa."), ("Sam B.", "Sam B."), ("Go!", "Go!")])
def test_a_sentence_that_ends_with_a_name_has_one_stop(name, end):
    assert str(_("Match nul entre Tom et {name}.", name=name)) == f"Match nul entre Tom et {end}"
