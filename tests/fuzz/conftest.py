import pytest
from schemathesis.pytest.plugin import SchemathesisFunction

from tests.fuzz import cost
from tests.services.server import Server


def pytest_itemcollected(item):
    """Under pytest 9.2, Schemathesis gives all its tests one id, and xdist would then run only one."""
    if isinstance(item, SchemathesisFunction):
        item._id = item.parent.id.child(item.name)


@pytest.fixture(scope="package")
def servers(tmp_path_factory, postgres):
    """By database. No generated address is ever called: see `environment`."""
    with (
        Server(tmp_path_factory.mktemp("fuzz"), migrated=True) as small,
        Server(tmp_path_factory.mktemp("fuzz"), DATABASE_URL=postgres.new_database()) as large,
    ):
        yield {"sqlite": small, "postgresql": large}
    errors = [line for line in (small.log + large.log).splitlines() if '"level": "error"' in line]
    assert [line for line in errors if '"logger": "django.security.' not in line] == []  # Those are refusals.


@pytest.fixture(scope="package", params=["sqlite", "postgresql"])
def server(servers, request):
    return servers[request.param]


def pytest_terminal_summary(terminalreporter):
    if cost.inputs:
        kinds = ", ".join(f"{number:,} {kind}" for kind, number in sorted(cost.inputs.items()))
        terminalreporter.write_line(f"{cost.inputs.total():,} inputs: {kinds}")
