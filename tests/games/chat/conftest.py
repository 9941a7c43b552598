import pytest

from tests.games.seating import sit_down


@pytest.fixture
def party(guest):
    """Léa, Sam and Noé, at a table that allows free text."""
    return sit_down(guest("Léa"), guest("Sam"), guest("Noé"), allow_text=True)
