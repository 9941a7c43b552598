from types import SimpleNamespace

import pytest

from games import bots
from games.rules import chance
from tests.accounts.notices.fixtures import *  # noqa: F403


@pytest.fixture
def lea(guest, clock):
    return guest("Léa")


@pytest.fixture
def sam(guest, clock):
    return guest("Sam")


@pytest.fixture(autouse=True)
def deal(monkeypatch):
    """Sentences tell of cards and winners, so the seed is fixed, and the stand-in plays its first move."""

    def deal(number):
        monkeypatch.setattr(chance, "secrets", SimpleNamespace(token_bytes=number.to_bytes))

    monkeypatch.setattr(bots, "choose", lambda _game, _level, situation, _rng: situation.legal_moves[0])
    deal(0)
    return deal
