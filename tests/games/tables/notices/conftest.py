import pytest

from games import bots
from games.rules.chance import SEED_BYTES
from games.tables.actions import lobby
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
        monkeypatch.setattr(lobby, "new_seed", lambda: number.to_bytes(SEED_BYTES))

    monkeypatch.setattr(bots, "choose", lambda _game, _level, situation, _rng: situation.legal_moves[0])
    deal(0)
    return deal
