import os

import pytest
from schemathesis.pytest.plugin import SchemathesisFunction

from tests.services.server import Server


def pytest_itemcollected(item):
    """Under pytest 9.2, Schemathesis gives all its tests one id, and xdist would then run only one."""
    if isinstance(item, SchemathesisFunction):
        item._id = item.parent.id.child(item.name)


@pytest.fixture(scope="package")
def server(tmp_path_factory, request):
    """On PostgreSQL when the other tests are. No generated address is ever called: see `environment`."""
    on_postgres = os.environ.get("TEST_DATABASE_URL")
    settings = {"DATABASE_URL": request.getfixturevalue("postgres").new_database()} if on_postgres else {}
    with Server(tmp_path_factory.mktemp("fuzz"), **settings) as started:
        yield started
    assert [line for line in started.log.splitlines() if '"level": "error"' in line] == []
