import json

import pytest
from django.core.cache import cache

from accounts.live import switchboard
from tests.people import Visitor


@pytest.fixture(autouse=True)
def _empty_cache():
    cache.clear()


@pytest.fixture
def guest(db):
    """Makes a guest with a token: `guest("Léa").post("tables/", game="mantis", seats=2)`."""
    return Visitor.guest


@pytest.fixture
def pushed(transactional_db, monkeypatch):
    """What each topic's sockets were sent, after real commits: `pushed[lea.id]`."""

    class Heard(dict):
        def __missing__(self, topic):
            return self.setdefault(topic, [])

    heard = Heard()

    def publish(news):
        for topic, text in news:
            heard[topic].append(json.loads(text) if text else "hang up")

    monkeypatch.setattr(switchboard, "publish", publish)
    return heard
