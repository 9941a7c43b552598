"""Which games and which moves count towards a player's puzzles and progress."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from games.analysis import reviews
from games.analysis.models import ChoiceTally, HintedTable, Puzzle, Review
from games.models import LogEntry, Table
from tests.games.analysis.blundering import blunder, blundered, look, months_of
from tests.games.seating import SeatedTable, sit_down
from tests.people import ok

pytestmark = pytest.mark.usefixtures("no_broker")


def reviewed_again(party):
    Review.objects.update(analysis={"method": 2})
    return ok(party.players[0].get(f"tables/{party.id}/review/"))["analysis"]


@pytest.mark.parametrize("by", ["timeout", "autopilot", "order"])
def test_a_move_that_was_made_for_me_is_neither_a_puzzle_nor_one_of_my_choices(pair, by):
    party = blundered(*pair)
    LogEntry.objects.filter(kind="move", seat=0).update(by=by)
    assert reviewed_again(party)["seats"][0]["mistakes"] == []
    assert look(pair[0])["ready"] == months_of(pair[0])["mantis"][0]["choices"] == 0
    assert months_of(pair[1])["mantis"][0]["choices"]


def test_moves_from_before_a_seat_changed_hands_are_not_its_new_holders(pair):
    party = blundered(*pair)
    LogEntry.objects.filter(kind="resign").update(seq=1000)
    LogEntry.objects.create(table_id=party.id, seq=999, kind="handover", seat=0, at=timezone.now())
    Table.objects.update(seq=1000)
    reviewed_again(party)
    assert look(pair[0])["ready"] == months_of(pair[0])["mantis"][0]["choices"] == 0


def test_only_the_moves_that_followed_a_hint_are_left_out(pair):
    party = sit_down(*pair)
    for seat in (0, 1):
        ok(party.post(seat, "hints", on=True))
    blunder(party, lambda seat, decision: seat or ok(party.post(0, "hint", decision=decision)), stop_after=20)
    ok(party.post(1, "resign"))
    look(pair[0])

    def choices():
        return [story["choices"] for story in reviewed_again(party)["seats"]]

    helped, unaided = choices()
    assert helped == 0 < unaided
    assert not Puzzle.objects.filter(player=pair[0].id).exists()
    HintedTable.objects.update(hints=HintedTable.objects.get().hints[:1])
    assert choices()[0] > 0
    HintedTable.objects.update(hints=None)  # As an earlier version left it.
    assert choices() == [0, unaided]


def test_a_running_game_gives_no_puzzle_and_no_progress(pair):
    blunder(sit_down(*pair), stop_after=12)
    assert ok(pair[0].post("me/reviews/")) == {"pending": 0, "not_asked": 0}
    assert (look(pair[0])["ready"], months_of(pair[0]), Review.objects.count()) == (0, {}, 0)


def test_a_daily_deal_teaches_nothing_until_its_day_has_ended(guest):
    lea = guest("Léa")
    table_id = ok(lea.post("daily/"))["id"]
    party = SeatedTable(table_id, [lea] * 6)
    blunder(party, stop_after=3)
    assert ok(lea.post("me/reviews/")) == {"pending": 0, "not_asked": 0}
    blunder(party)
    assert ok(lea.post("me/reviews/")) == {"pending": 0, "not_asked": 0}
    ok(party.post(0, "review"))
    reviews.write_due()
    seat = party.seen_by()["you"]
    Puzzle.objects.get_or_create(
        player_id=lea.id, table_id=table_id, seq=party.row.log.filter(seat=seat)[0].seq
    )
    hidden = Puzzle.objects.all()[0].id

    def taught():
        analysis = ok(lea.get(f"tables/{table_id}/review/"))["analysis"]
        export = ok(lea.get("me/export/"))
        return [
            any(turn["lesson"] for turn in analysis["turning_points"]),
            "reason" in str(analysis),
            "better" in str(analysis),
            bool(look(lea)["ready"]),
            bool(months_of(lea)),
            bool(export["puzzles"]),
            bool(export["choices"]),
            lea.get(f"me/puzzles/{hidden}/").status_code == 200,
            lea.post(f"me/puzzles/{hidden}/answer/", move={}).status_code != 404,
        ]

    assert not any(taught())
    with time_machine.travel(party.row.seed_secret_until + timedelta(seconds=1)):
        assert all(taught())


def test_a_game_that_is_tried_again_counts_nowhere(pair):
    lea = pair[0]
    party = blundered(*pair, options={"short": True})
    before = look(lea), months_of(lea), ChoiceTally.objects.count()
    again = SeatedTable(ok(party.post(0, "retry", seq=party.log()[0]["seq"]))["id"], [lea])
    assert blunder(again).row.status == "finished"
    assert ok(lea.post("me/reviews/")) == {"pending": 0, "not_asked": 0}
    reviews.ask(again.id)
    reviews.write_due()
    assert (look(lea), months_of(lea), ChoiceTally.objects.count()) == before


@pytest.mark.both_databases
def test_my_games_are_reviewed_ten_at_a_time_the_latest_first_and_after_those_awaited(pair, monkeypatch):
    lea, ids, written = pair[0], [], []
    for _ in range(13):
        party = sit_down(*pair)
        ok(party.post(1, "resign"))
        ids.insert(0, party.id)
    Review.objects.create(table_id=ids[1], analysis={"method": 2})
    LogEntry.objects.filter(table=ids[1], kind="start").update(events=[])
    write = reviews._write
    monkeypatch.setattr(reviews, "_write", lambda table_id: (written.append(table_id), write(table_id)))
    assert ok(lea.get("me/reviews/")) == {"pending": 0, "not_asked": 13}
    for _ in range(2):
        assert ok(lea.post("me/reviews/")) == {"pending": 10, "not_asked": 3}
    for awaited in ids[12], ids[9]:
        ok(lea.post(f"tables/{awaited}/review/"))
    reviews.write_due()
    assert written == [ids[12], ids[9], *ids[:8]]
    reviews.write_due()
    assert ok(lea.post("me/reviews/")) == {"pending": 2, "not_asked": 0}
    reviews.write_due()
    assert ok(lea.get("me/reviews/")) == {"pending": 0, "not_asked": 0}
    assert sum(month["games"] for month in months_of(lea)["mantis"]) == 12  # One is damaged.
