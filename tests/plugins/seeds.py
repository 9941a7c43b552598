"""Gives each test its seed, and prints it when the test fails."""

import shlex

import pytest


def pytest_addoption(parser):
    parser.addoption("--seed", type=int, default=0, help="Picks the deals and the bots' choices.")


def seed_number(item):
    fixed = item.get_closest_marker("seed")
    return fixed.args[0] if fixed else item.config.getoption("seed")


@pytest.fixture
def game_seed(request):
    """Tests get different games, but neither their order nor their file changes these."""
    number, name = seed_number(request.node), request.node.name
    return f"{number}\n{name}" if request.node.get_closest_marker("seed") else f"{number} {name}"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.failed:
        number = seed_number(item)
        command = f".venv/bin/pytest --seed {number} {shlex.quote(item.nodeid)}"
        report.sections.append((f"Seed {number}", f"To play the same games again: {command}"))
    return report
