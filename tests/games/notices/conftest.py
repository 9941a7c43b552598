from random import Random
from types import SimpleNamespace

import pytest

from games import sitting
from games.actions import lobby, stand_in
from tests.accounts.notices.fixtures import *  # noqa: F403


@pytest.fixture
def lea(guest, clock):
    return guest("Léa")


@pytest.fixture
def sam(guest, clock):
    return guest("Sam")


@pytest.fixture(autouse=True)
def _same_deal(monkeypatch):
    """The sentences name cards and winners, so the deal and the stand-in's choices are fixed."""
    monkeypatch.setattr(lobby, "secrets", SimpleNamespace(token_bytes=bytes))
    choices = Random(0)
    for module in (sitting, stand_in):
        monkeypatch.setattr(module, "RANDOM", choices)
