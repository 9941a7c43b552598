import gc
import json
import pickle
import shutil
from datetime import UTC, datetime

import pytest
from django.core.cache import cache
from django.db import connection
from django.db.models.signals import post_migrate
from django.utils import translation

from core import pubsub
from core.live_settings import live
from core.thinking.pool import Pool
from tests.games.seating import Clock
from tests.people import Visitor
from tests.services.seeded import seeded_games
from tests.services.server import migrated_database
from tests.services.stores import Postgres


def pytest_collection_finish(session):
    if session.items and connection.vendor == "sqlite":
        migrated_database()  # Now, because it may start a process, which most tests must not.
    # Django would make the admin's permissions again after each test that commits.
    post_migrate.disconnect(dispatch_uid="django.contrib.auth.management.create_permissions")
    gc.freeze()  # Modules and tests live to the end, so the collector need not walk them.


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings, django_db_keepdb):
    """On SQLite, the tests start from a copy of a migrated database."""
    if django_db_keepdb:
        shutil.copy(migrated_database(), connection.settings_dict["TEST"]["NAME"])


@pytest.fixture(scope="session")
def django_db_keepdb():
    return connection.vendor == "sqlite"


@pytest.fixture(autouse=True)
def _fresh_process():
    cache.clear()
    live.chosen = {}
    live.found = {}
    translation.deactivate()  # A request leaves its language active.


@pytest.fixture(autouse=True)
def _seeded_games(game_seed):
    with seeded_games(lambda: game_seed):
        yield


@pytest.fixture(autouse=True)
def _thinking_in_place(request, monkeypatch):
    """Most tests may start no process. What would pass to one and back is still copied as it would be."""

    def copied(value):
        return pickle.loads(pickle.dumps(value))

    if not request.node.get_closest_marker("process"):
        monkeypatch.setattr(Pool, "run", lambda _, function, *given: copied(function(*copied(given))))


@pytest.fixture
def guest(db):
    """Makes a guest with a token: `guest("Léa").post("tables/", game="mantis", seats=2)`."""
    return Visitor.guest


@pytest.fixture
def pushed(transactional_db, monkeypatch):
    """What each topic's sockets were sent, after real commits: `pushed[lea.id]`."""

    class ByTopic(dict):
        def __missing__(self, topic):
            return self.setdefault(topic, [])

    sent = ByTopic()

    def publish(messages):
        for topic, text in messages:
            sent[topic].append(text if text == pubsub.RESYNC else json.loads(text) if text else "hang up")

    monkeypatch.setattr(pubsub, "publish", publish)
    return sent


@pytest.fixture
def clock(db, time_machine):
    """Time stands still, but for `clock.run(days=1)` and `clock.stay_down(hours=2)`."""
    time_machine.move_to(datetime(2027, 3, 1, 12, tzinfo=UTC), tick=False)
    return Clock(time_machine)


@pytest.fixture(scope="session")
def postgres():
    """For real processes: `postgres.new_database()` gives a DATABASE_URL."""
    with Postgres() as started:
        yield started
