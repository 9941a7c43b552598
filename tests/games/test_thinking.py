"""What the site works out in real child processes."""

import os
from random import Random

import psutil
import pytest
from celery import current_app

from games import bots
from games.analysis import reviews
from games.analysis.models import Review
from games.clubs.daily import dealing, lines
from games.models import LogEntry
from games.tables import queries
from games.tables.actions import stand_ins
from tests.games.seating import act_on_what_is_due, sit_down
from tests.people import ok

pytestmark = pytest.mark.process


@pytest.fixture(autouse=True)
def _patient(monkeypatch):
    monkeypatch.setattr(current_app, "send_task", lambda *args, **kwargs: None)
    for pool in stand_ins.POOL, reviews.POOL:
        monkeypatch.setattr(pool, "patience", 90)


def did_it_all_without_django(pool, caplog):
    return not caplog.records and not pool.run(eval, "'django' in __import__('sys').modules")


@pytest.mark.parametrize("game", ["mantis", "magot"])
def test_bots_hints_and_reviews_give_in_a_child_what_they_give_here(guest, game, caplog, monkeypatch):
    party = sit_down(guest(), game=game, bots=["hard"])
    for number in range(6):
        act_on_what_is_due()
        (loaded,) = queries.load_many([party.id])
        seen = bots.situation_of(loaded.game, loaded.state, 0, loaded.options, queries.events_of(loaded))
        here = bots.choose(game, "hard", seen, Random(number))
        assert stand_ins.POOL.run(bots.choose, game, "hard", seen, Random(number)) == here
        ok(party.post(0, "hint", decision=loaded.table.decision))
        party.move(0)
    ok(party.post(0, "resign"))
    ok(party.post(0, "review"))
    reviews.write_due()
    assert did_it_all_without_django(stand_ins.POOL, caplog)
    assert did_it_all_without_django(reviews.POOL, caplog)
    monkeypatch.setattr(reviews.POOL, "run", lambda function, *given: function(*given))
    in_child = Review.objects.get().analysis
    reviews._write(party.id)
    assert in_child == Review.objects.get().analysis is not None


def test_par_is_the_same_in_a_child(caplog):
    deck = dealing.shuffle()
    assert deck.par_line == lines.par_line(deck.seed)
    assert did_it_all_without_django(stand_ins.POOL, caplog)


def bots_turn(guest):
    party = sit_down(guest(), bots=["hard"])
    while party.asked == 0:
        party.move(0)
    return party


def test_a_bot_plays_on_when_its_process_is_frozen(guest, monkeypatch):
    party, child = bots_turn(guest), psutil.Process(stand_ins.POOL.run(os.getpid))
    assert child.pid != os.getpid()
    monkeypatch.setattr(stand_ins.POOL, "patience", 0.01)
    child.suspend()
    try:
        act_on_what_is_due()
    finally:
        child.resume()
    assert (party.asked, party.row.set_aside) == (0, "")


def test_an_error_in_a_bot_sets_its_table_aside_with_the_cause(guest):
    party = bots_turn(guest)
    LogEntry.objects.filter(table=party.id, kind="start").update(events=[{"type": "unheard of"}])
    act_on_what_is_due()
    assert "unheard of" in party.row.set_aside
