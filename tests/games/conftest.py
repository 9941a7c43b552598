import pytest

from accounts.models import User
from tests.accounts.browsers import Browser
from tests.games.seating import sit_down


@pytest.fixture
def pair(guest):
    return guest("Léa"), guest("Sam")


@pytest.fixture(params=["mantis", "magot"])
def finished(request, pair):
    party = sit_down(*pair, game=request.param)
    party.play_out()
    return party


@pytest.fixture
def chief(db):
    browser = Browser.account("Chief")
    User.objects.update(is_staff=True, is_superuser=True)
    return browser
