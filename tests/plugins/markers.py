"""Sets the markers `browser` and `process`, and fails a test that starts a process with neither."""

import subprocess
from unittest.mock import patch

import pytest

from tests.services import server, sites, stores

LAUNCHERS = (
    server.Server,
    server.SeededServer,
    server.Worker,
    server.tablee,
    server.environment,
    sites,
    stores.Redis,
)


def uses_test_database(item):
    return item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(item.fixturenames)


def imports_a_launcher(module):
    return any(value is launcher for value in vars(module).values() for launcher in LAUNCHERS)


def is_slow(item):
    return bool(item.get_closest_marker("browser") or item.get_closest_marker("process"))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"chromium", "engine"} & set(item.fixturenames):
            item.add_marker("browser")
        # A real server has its own database, so a test on the test database runs in this process.
        elif "postgres" in item.fixturenames or (
            imports_a_launcher(item.module) and not uses_test_database(item)
        ):
            item.add_marker("process")


def refuse_process(_popen, command, *_, **__):
    pytest.fail(f"This test starts {command}. Mark it with @pytest.mark.process.")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    if is_slow(item):
        return (yield)
    with patch.object(subprocess.Popen, "__init__", refuse_process):
        return (yield)
