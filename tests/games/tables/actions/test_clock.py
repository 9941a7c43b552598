from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from games.models import Table
from games.tables.actions import due_work
from games.tables.actions import sweep as sweeping
from games.tables.audit import check_table
from tests.games.seating import act_on_what_is_due, answers, sit_down
from tests.people import ok, refused

pytestmark = pytest.mark.both_databases

DAY = 24 * 3600


@pytest.fixture
def party(clock, guest):
    return sit_down(guest("Léa"), guest("Sam"), turn_seconds=DAY)


def left(party):
    return datetime.fromisoformat(party.seen_by()["deadline"]) - timezone.now()


def go_away(player, **duration):
    return player.put("me/away/", until=(timezone.now() + timedelta(**duration)).isoformat())


def test_the_stand_in_answers_at_the_deadline_and_the_player_is_too_late(clock, party):
    seat = party.asked
    clock.run(days=1, seconds=-1)
    assert answers(party) == []
    clock.run(seconds=1)
    assert (answers(party), left(party)) == ([(seat, "timeout")], timedelta(days=1))
    refused(party.post(seat, "moves", decision=1, move=party.log()[-1]["move"]), 409, "already_answered")


def test_a_move_made_while_the_stand_in_thinks_is_the_one_that_counts(clock, party, monkeypatch):
    seat, think = party.asked, due_work._choose_moves
    monkeypatch.setattr(due_work, "_choose_moves", lambda *given: (think(*given), party.move(seat))[0])
    Table.objects.update(reminded=True, due_at=party.row.deadline)
    clock.run(days=1)
    assert answers(party) == [(seat, "player")]


def test_a_second_timeout_in_a_row_turns_autopilot_on_until_the_player_is_back(clock, party):
    absent = party.asked
    for _ in range(2):
        assert not party.seen_by()["seats"][absent]["autopilot"]
        clock.run(days=1)
        party.move(1 - absent)
    act_on_what_is_due()
    assert answers(party)[::2] == [(absent, "timeout"), (absent, "timeout"), (absent, "autopilot")]
    assert [(e["seat"], e["by"], e["on"]) for e in party.log() if e["kind"] == "autopilot"] == [
        (absent, "timeout", True)
    ]
    ok(party.post(absent, "autopilot", on=False))
    party.move(1 - absent)
    clock.run(days=1)
    assert not party.seen_by()["seats"][absent]["autopilot"]


def test_a_move_between_two_timeouts_keeps_autopilot_off(clock, party):
    seat = party.asked
    clock.run(days=1)
    for _ in range(3):
        party.move()
    clock.run(days=1)
    assert not party.seen_by()["seats"][seat]["autopilot"]


def test_a_table_that_all_have_left_sleeps_until_one_comes_back(clock, party):
    clock.run(days=400)
    table = party.seen_by()
    assert (table["status"], table["asleep"], table["deadline"], len(answers(party))) == (
        "playing",
        True,
        None,
        4,
    )
    party.move()
    act_on_what_is_due()
    assert ([by for _, by in answers(party)[4:]], left(party)) == (["player", "autopilot"], timedelta(days=1))


def test_a_table_can_make_a_timeout_a_resignation(clock, guest):
    party = sit_down(guest(), guest(), on_timeout="resign", turn_seconds=60)
    seat = party.asked
    clock.run(minutes=1)
    assert party.seen_by()["result"]["winners"] == [1 - seat]


def test_of_two_who_time_out_together_neither_wins(clock, guest):
    party = sit_down(guest(), guest(), game="magot", on_timeout="resign", turn_seconds=60)
    clock.run(minutes=1)
    assert (party.seen_by()["result"]["winners"], check_table(party.row)) == ([], None)


def test_simultaneous_answers_share_one_deadline(clock, guest):
    party = sit_down(guest(), guest(), guest(), game="magot", options={"mode": "chance"}, turn_seconds=60)
    clock.run(seconds=40)
    party.move(1)
    clock.run(seconds=20)
    assert answers(party) == [(1, "player"), (0, "timeout"), (2, "timeout")]


def test_nothing_happens_at_the_old_deadline_of_a_finished_game(clock, party):
    table = ok(party.post(0, "resign"))
    clock.run(days=5)
    assert party.seen_by() == table


def test_another_player_gives_more_time_once_a_day(clock, party):
    seat = party.asked
    refused(party.post(seat, "more-time"), 409, "wrong_status")
    ok(party.post(1 - seat, "more-time"))
    refused(party.post(1 - seat, "more-time"), 429, "rate_limited")
    clock.run(days=1)
    ok(party.post(1 - seat, "more-time"))
    assert (left(party), answers(party)) == (timedelta(days=2), [])


def test_a_nudge_is_once_a_day(clock, guest):
    party = sit_down(guest(), guest(), turn_seconds=None)
    other = 1 - party.asked
    ok(party.post(other, "nudge"))
    clock.run(hours=23)
    assert party.post(other, "nudge")["Retry-After"] == "3601"
    clock.run(hours=1)
    ok(party.post(other, "nudge"))


def test_a_pause_needs_everyone_and_keeps_the_time_left(clock, party):
    assert not ok(party.post(0, "pause", on=True))["paused"]
    clock.run(hours=20)
    table = ok(party.post(1, "pause", on=True))
    assert (table["paused"], table["deadline"], table["time_left"]) == (True, None, 4 * 3600)
    clock.run(days=30)
    table = ok(party.post(0, "pause", on=False))
    assert (left(party), [seat["wants_pause"] for seat in table["seats"]]) == (
        timedelta(hours=4),
        [False, False],
    )


@pytest.mark.parametrize(("route", "body"), [("resign", {}), ("autopilot", {"on": True})])
def test_a_pause_starts_when_the_last_who_had_not_agreed_stops_playing(clock, guest, route, body):
    party = sit_down(guest(), guest(), guest(), turn_seconds=DAY)
    for seat in (0, 1):
        assert not ok(party.post(seat, "pause", on=True))["paused"]
    table = ok(party.post(2, route, **body))
    assert (table["paused"], table["deadline"], table["time_left"]) == (True, None, DAY)
    clock.run(days=3)
    assert [entry["kind"] for entry in party.log()] == ["start", route, "pause"]
    check_table(party.row)


def test_a_slow_clock_waits_for_a_player_who_is_away(clock, party):
    player = party.players[party.asked]
    clock.run(hours=6)
    ok(go_away(player, days=10))
    assert party.seen_by()["held_until"] == "2027-03-11T18:00:00Z"
    assert left(party) == timedelta(days=10, hours=18)
    clock.run(days=4)
    assert ok(player.put("me/away/", until=None))["days_left"] == 26
    assert (left(party), answers(party)) == (timedelta(hours=18), [])


def test_being_away_holds_later_turns_and_tables_but_no_live_clock(clock, guest):
    lea = guest()
    ok(go_away(lea, days=5))
    for seconds, wait in [(DAY, timedelta(days=6)), (60, timedelta(minutes=1))]:
        party = sit_down(lea, guest(), turn_seconds=seconds)
        if party.asked == 1:
            assert left(party) == timedelta(seconds=seconds)
            party.move(1)
        assert left(party) == wait


def test_a_player_is_away_at_most_thirty_days_a_year(clock, guest):
    lea = guest()
    refused(go_away(lea, days=31), 400, "invalid")
    refused(go_away(lea, days=-1), 400, "invalid")
    ok(go_away(lea, days=25))
    clock.run(days=100)
    assert "5" in refused(go_away(lea, days=6), 400, "invalid")["detail"]
    clock.run(days=290)
    ok(go_away(lea, days=30))


def test_downtime_is_added_to_a_deadline_once(clock, party):
    clock.run(hours=23)
    seq = party.row.seq
    clock.stay_down(days=3)
    due_work.run([party.id])  # A task that was queued before the laptop slept.
    act_on_what_is_due()
    assert (left(party), answers(party), party.row.seq) == (timedelta(hours=1), [], seq + 1)
    clock.run(hours=1)
    assert len(answers(party)) == 1


def test_ten_seconds_are_not_downtime(clock, party):
    clock.stay_down(seconds=10)
    act_on_what_is_due()
    assert left(party) == timedelta(days=1, seconds=-10)


def test_a_turn_that_opens_while_the_clock_is_down_gains_only_its_share(clock, party):
    clock.stay_down(days=3)
    party.move()
    clock.stay_down(hours=1)
    act_on_what_is_due()
    assert left(party) == timedelta(days=1)


def test_a_pause_made_while_the_clock_is_down_keeps_the_true_time(clock, party):
    clock.run(hours=4)
    clock.stay_down(days=3)
    for seat in (0, 1):
        ok(party.post(seat, "pause", on=True))
    act_on_what_is_due()
    assert party.seen_by()["time_left"] == 20 * 3600


def test_a_bot_pauses_and_its_lost_task_is_queued_again(clock, guest, settings):
    settings.BOT_DELAY = 2
    party = sit_down(guest(), bots=["medium"])
    if party.asked == 0:
        party.move(0)
    assert sweeping.claim_due() == []
    clock.stay_down(seconds=2)
    assert (sweeping.claim_due(), sweeping.claim_due()) == ([party.id], [])
    clock.stay_down(seconds=sweeping.CLAIM.seconds)
    act_on_what_is_due()
    assert answers(party)[-1] == (1, "bot")


def test_a_broken_table_is_set_aside_and_the_others_go_on(clock, party, guest):
    broken = sit_down(party.players[0], guest(), turn_seconds=DAY)
    state = broken.row.state
    Table.objects.filter(id=broken.id).update(state="[]")
    clock.run(days=1)
    assert (len(answers(party)), bool(broken.row.set_aside)) == (1, True)
    listed = ok(party.players[0].get("tables/"))["results"]
    assert {table["id"]: table["set_aside"] for table in listed} == {party.id: False, broken.id: True}
    assert "damaged" in refused(broken.post(0, "resign"), 409, "wrong_status")["detail"]
    Table.objects.filter(id=broken.id).update(state=state)
    clock.run(hours=1)
    assert (len(answers(broken)), broken.row.set_aside) == (1, "")
