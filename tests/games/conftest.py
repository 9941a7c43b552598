import pytest

from tests.games.seating import sit_down


@pytest.fixture
def pair(guest):
    return guest("Léa"), guest("Sam")


@pytest.fixture(params=["mantis", "magot"])
def finished(request, pair):
    party = sit_down(*pair, game=request.param)
    party.play_out()
    return party
