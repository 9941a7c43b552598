import pytest
import time_machine
from celery import current_app
from django.utils import timezone

from games.analysis import reviews
from games.analysis.models import Review
from games.models import LogEntry
from tests.games.seating import sit_down
from tests.people import Visitor, ok, refused


@pytest.fixture(autouse=True)
def _broker_away(monkeypatch):
    def fail(*args, **kwargs):
        raise ConnectionError

    monkeypatch.setattr(current_app, "send_task", fail)


def read(party, seat=1):
    return ok(party.players[seat].get(f"tables/{party.id}/review/"))


def sentences_of(review):
    return [turn["sentence"] for turn in review["analysis"]["turning_points"]]


def test_a_review_is_written_only_once_it_is_asked_for(finished):
    reviews.write_due()
    assert read(finished) == {"status": "not_asked", "analysis": None}
    assert ok(finished.post(0, "review"))["status"] == "pending"
    reviews.write_due()
    review = read(finished)
    assert review["status"] == "ready"
    assert review["analysis"]["points"][-1]["seq"] == finished.log()[-1]["seq"]
    assert ok(finished.post(1, "review")) == review
    assert Review.objects.get().attempts == 1


def test_a_review_keeps_no_name_of_a_player_who_is_erased(finished):
    ok(finished.post(0, "review"))
    reviews.write_due()
    erased, name = (0, "Léa") if "Léa" in sentences_of(read(finished, 1))[0] else (1, "Sam")
    before = sentences_of(read(finished, 1 - erased))
    assert name in before[0]
    ok(finished.players[erased].delete("me/"), 204)
    after = sentences_of(read(finished, 1 - erased))
    assert after == [sentence.replace(name, "Former player") for sentence in before]
    assert name not in str(Review.objects.get().analysis)


def test_a_review_names_every_player_but_its_reader(finished):
    code = ok(finished.post(0, "watch-link"))["watch_code"]
    ok(finished.post(0, "review"))
    reviews.write_due()
    watched = ok(finished.players[0].get(f"watch/{code}/review/"))
    assert watched == ok(Visitor().get(f"watch/{code}/review/"))
    for seat, name in enumerate(["Léa", "Sam"]):
        own = read(finished, seat)
        assert name not in str(own)
        says_you = ["you" in sentence.lower() for sentence in sentences_of(own)]
        assert says_you == [name in sentence for sentence in sentences_of(watched)]


@pytest.mark.parametrize("route", ["review", "export"])
def test_a_running_game_tells_nothing(pair, route):
    party = sit_down(*pair)
    code = ok(party.post(0, "watch-link"))["watch_code"]
    refused(pair[0].get(f"tables/{party.id}/{route}/"), 409, "wrong_status")
    refused(Visitor().get(f"watch/{code}/{route}/"), 409, "wrong_status")
    refused(party.post(0, "review"), 409, "wrong_status")


def test_a_watch_link_opens_the_review_until_it_is_revoked(finished, guest):
    refused(guest("Eve").post(f"tables/{finished.id}/review/"), 404, "not_found")
    code = ok(finished.post(0, "watch-link"))["watch_code"]
    ok(Visitor().post(f"watch/{code}/review/"))
    reviews.write_due()
    assert ok(Visitor().get(f"watch/{code}/review/"))["status"] == "ready"
    ok(finished.players[0].delete(f"tables/{finished.id}/watch-link/"))
    refused(Visitor().get(f"watch/{code}/review/"), 404, "not_found")


@pytest.mark.both_databases
def test_a_review_whose_worker_died_is_taken_again_and_given_up_in_the_end(finished, monkeypatch):
    ok(finished.post(0, "review"))
    with monkeypatch.context() as dying:
        dying.setattr(reviews, "_write", lambda table_id: None)
        for attempt in range(1, reviews.ATTEMPTS + 2):
            with time_machine.travel(timezone.now() + attempt * 2 * reviews.CLAIM):
                assert read(finished)["status"] == "pending"
                reviews.write_due()
                reviews.write_due()
                assert Review.objects.get().attempts == min(attempt, reviews.ATTEMPTS)
    assert read(finished)["status"] == "failed"
    ok(finished.post(0, "review"))
    reviews.write_due()
    assert read(finished)["status"] == "ready"


@pytest.mark.both_databases
def test_a_damaged_log_fails_its_own_review_alone(finished, pair):
    other = sit_down(*pair)
    ok(other.post(0, "resign"))
    LogEntry.objects.filter(table=finished.id, kind="start").update(events=[])
    for party in finished, other:
        ok(party.post(0, "review"))
    reviews.write_due()
    assert (read(finished)["status"], read(other)["status"]) == ("failed", "ready")


@pytest.mark.parametrize(("game", "size"), [("mantis", 5), ("magot", 50)])
def test_a_head_start_is_neither_luck_nor_choice(guest, pair, game, size):
    party = sit_down(*pair, guest("Noé"), game=game, head_starts=[0, size])
    party.play_out()
    ok(party.post(0, "review"))
    reviews.write_due()
    analysis = read(party)["analysis"]
    first, ahead, last = (seat["head_start"] for seat in analysis["seats"])
    assert max(first, last) < 0 < 0.15 < ahead
    for seat, share in zip(analysis["seats"], analysis["points"][-1]["chances"], strict=True):
        assert 1 / 3 + seat["head_start"] + seat["luck"] + seat["choice"] == pytest.approx(share, abs=0.005)
