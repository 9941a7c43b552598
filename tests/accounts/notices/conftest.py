import pytest

from accounts.models import Friendship
from accounts.notices.friendships import notify_asked
from tests.accounts.notices.fixtures import *  # noqa: F403


@pytest.fixture
def lea(guest, clock):
    return guest("Léa")


@pytest.fixture
def ask(guest):
    """Has a newcomer ask for someone's friendship: the simplest news there is."""

    def ask(asked, name="Sam"):
        asker = guest(name)
        Friendship.objects.create(asker_id=asker.id, asked_id=asked.id)
        notify_asked(asked.id, asker.id)
        return asker

    return ask
