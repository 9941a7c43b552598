from collections import Counter
from datetime import timedelta
from itertools import combinations

import pytest
from django.db import connection
from django.utils import timezone

from accounts.models import Player
from games.clubs.tournaments import seating
from games.clubs.tournaments.models import Screen, Tournament
from games.models import Table
from games.tables.audit import check_table
from tests.games.clubs.tournaments.organising import advance_what_is_due, organise
from tests.people import ok, refused


def started_night(club, **chosen):
    night = organise(club, *club.members, format="night", **chosen)
    night.order("start")
    return night


def points(night):
    return {line["player"]["id"]: line["points"] for line in night.standings()}


def test_a_new_night_has_nobody_entered_and_no_final(club_of):
    club = club_of(2)
    night = organise(club, format="night")
    assert night.seen().items() >= {"status": "open", "entrants": 0, "final": False, "number": 1}.items()
    assert "at least 2" in refused(club.organiser.post(f"{night.path}start/"), 409, "wrong_status")["detail"]


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"format": "night", "game": "magot", "table_size": 5}, "table_size"),
        ({"format": "night", "game": "mantis", "options": {"colour_cap": 4}}, "options"),
        ({"format": "night", "game": "mantis", "days": 7}, "days"),
        ({"format": "season", "game": "mantis", "final": True}, "final"),
        ({"format": "night", "game": "mantis", "rounds": 0}, "rounds"),
    ],
)
def test_a_choice_that_cannot_work_is_refused_by_name(club_of, body, field):
    club = club_of(1)
    assert list(
        refused(club.organiser.post(f"{club.path}tournaments/", **body), 400, "invalid")["fields"]
    ) == [field]


@pytest.mark.both_databases
@pytest.mark.parametrize("game", ["mantis", "magot"])
def test_a_night_that_is_played_scores_each_game_by_its_places(club_of, game):
    night = started_night(club_of(5), game=game, rounds=1, table_size=3)
    expected = {}
    for table in night.running():
        table.play_out()
    advance_what_is_due()
    for table in night.tables():
        places = [seat["place"] for seat in table["seats"]]
        assert [n for n, place in enumerate(places) if place == 1] == Table.objects.get(
            id=table["table_id"]
        ).result["winners"]
        for player_id, place in zip(table["player_ids"], places, strict=True):
            ahead, level = sum(other > place for other in places), places.count(place) - 1
            expected[player_id] = 100 * (ahead + level / 2) / (len(places) - 1)
    assert points(night) == expected
    assert sum(expected.values()) == 250
    first = [line["player"] for line in night.standings() if line["place"] == 1]
    assert night.seen().items() >= {"status": "finished", "champions": first}.items()


def test_resigned_seats_are_last_and_level(club_of):
    night = started_night(club_of(4), rounds=1)
    night.settle_round()
    assert [(line["place"], line["points"], line["wins"]) for line in night.standings()] == [
        (1, 100, 1),
        *[(2, 100 / 3, 0)] * 3,
    ]


@pytest.mark.parametrize("game", ["mantis", "magot"])
def test_stand_ins_play_a_round_out_and_score_nothing(club_of, game):
    night = started_night(club_of(5), game=game, rounds=2, table_size=2)
    assert night.order("play-out")["round"] == 2
    assert night.order("play-out", round=1).items() >= {"round": 2, "status": "playing"}.items()
    assert night.order("play-out").items() >= {"status": "finished", "champions": []}.items()
    assert {(one["place"], one["points"], one["played"], one["wins"]) for one in night.standings()} == {
        (1, 0, 2, 0)
    }
    assert [check_table(table) for table in Table.objects.all()] == [None] * 4


def test_a_table_of_absent_players_never_sleeps(club_of, clock):
    night = started_night(club_of(2), rounds=1, turn_seconds=30)
    clock.run(minutes=10)
    advance_what_is_due()
    assert night.seen()["status"] == "finished"
    assert all(seat["by_stand_in"] for seat in night.tables()[0]["seats"])


def test_a_round_is_played_out_when_its_minutes_are_up_but_for_downtime(club_of, clock):
    night = started_night(club_of(2), rounds=2, round_minutes=10, turn_seconds=None)
    clock.run(minutes=4)
    clock.stay_down(hours=1)
    advance_what_is_due()
    clock.run(minutes=5, seconds=59)
    advance_what_is_due()
    assert night.seen()["round"] == 1
    clock.run(seconds=1)
    advance_what_is_due()
    assert night.seen()["round"] == 2


@pytest.mark.both_databases
def test_a_freeze_stops_every_table_and_clock_until_next_week(club_of, clock):
    night = started_night(club_of(4), table_size=2, round_minutes=10, turn_seconds=60)
    first, second = night.running()
    asked = first.seen_by(first.asked)
    move = {"decision": asked["decision"], "move": asked["legal_moves"][0]}
    clock.run(seconds=20)
    for _twice in range(2):
        assert night.order("freeze").items() >= {"frozen": True, "ends_at": None, "time_left": 580}.items()
    ok(second.post(0, "autopilot", on=True))
    ok(second.post(1, "autopilot", on=True))
    before = [table.seen_by() for table in (first, second)]
    assert {(one["frozen"], one["paused"], one["deadline"], one["time_left"]) for one in before} == {
        (True, True, None, 40)
    }
    assert "frozen" in refused(first.post(asked["you"], "moves", **move), 409, "wrong_status")["detail"]
    refused(first.post(0, "pause", on=False), 403, "forbidden")
    clock.run(days=7)
    advance_what_is_due()
    assert [table.seen_by() for table in (first, second)] == before

    night.order("resume")
    assert Tournament.objects.get().ends_at == timezone.now() + timedelta(seconds=580)
    assert first.row.deadline == timezone.now() + timedelta(seconds=40)
    ok(first.post(asked["you"], "moves", **move))


def test_a_round_that_starts_during_a_freeze_waits_too(club_of):
    night = started_night(club_of(2), round_minutes=5)
    night.order("freeze")
    assert night.order("play-out").items() >= {"round": 2, "ends_at": None, "time_left": 300}.items()
    assert night.running()[0].seen_by()["frozen"]


def test_its_tables_have_no_pause_holiday_extra_time_hints_or_rematch(club_of):
    night = started_night(club_of(2), rounds=1, turn_seconds=86400)
    (table,) = night.running()
    asked, deadline = table.asked, table.row.deadline
    ok(table.players[asked].put("me/away/", until=(timezone.now() + timedelta(days=9)).isoformat()))
    assert (table.row.deadline, table.row.held_until) == (deadline, None)
    refused(table.post(1 - asked, "more-time"), 403, "forbidden")
    for route, body in [("pause", {"on": True}), ("hints", {"on": True}), ("hint", {"decision": 1})]:
        refused(table.post(asked, route, **body), 403, "forbidden")
    night.settle_round()
    refused(table.post(0, "rematch"), 403, "forbidden")


def test_a_final_decides_the_top_places_and_adds_no_points(club_of):
    night = started_night(club_of(6), rounds=2, table_size=3, final=True)
    night.settle_round()
    night.settle_round()
    before, (final,) = night.standings(), night.tables(round=3)
    best = points(night)
    assert final["final"]
    assert min(best[one] for one in final["player_ids"]) >= before[3]["points"]
    underdog = min(final["player_ids"], key=best.get)
    night.settle_round(loses=lambda player: player.id != underdog)
    after = night.standings()
    assert [line["place"] for line in after[:4]] == [1, 2, 2, 4]
    assert [one["id"] for one in night.seen()["champions"]] == [after[0]["player"]["id"]] == [underdog]
    assert points(night) == best


def test_too_few_tables_are_made_larger_or_refused(club_of, guest):
    club = club_of(9)
    night = organise(club, *club.members, format="night", game="magot", table_size=2, max_tables=2)
    error = refused(club.organiser.post(f"{night.path}start/"), 409, "wrong_status")
    assert error["detail"] == "A table of Magot à Partager seats 4, so 9 players need more than 2 tables."
    ok(club.members[8].post(f"{night.path}leave/"))
    night.order("start")
    assert [len(table["player_ids"]) for table in night.tables()] == [4, 4]
    refused(club.members[8].post(f"{night.path}join/"), 409, "wrong_status")
    ok(club.organiser.patch(night.path, max_tables=3))
    ok(club.members[8].post(f"{night.path}join/"))


def test_an_option_for_two_is_off_at_the_table_of_three(club_of):
    night = started_night(club_of(5), table_size=2, options={"colour_cap": 4})
    caps = {len(table.players): table.seen_by()["options"]["colour_cap"] for table in night.running()}
    assert caps == {2: 4, 3: None}


def test_starting_twice_makes_one_round(club_of):
    night = started_night(club_of(4), table_size=2)
    assert night.order("start")["round"] == 1
    assert Table.objects.count() == 2


def test_a_night_can_end_early_and_an_open_one_can_be_cancelled(club_of):
    club = club_of(2)
    assert (
        started_night(club, rounds=5, final=True).order("finish").items()
        >= {"status": "finished", "round": 1}.items()
    )
    other = organise(club, *club.members, format="night")
    assert other.order("cancel")["status"] == "cancelled"
    refused(club.organiser.post(f"{other.path}start/"), 409, "wrong_status")
    assert len(ok(club.organiser.get(f"{club.path}tournaments/"))["results"]) == 1


def test_a_damaged_table_holds_nobody_up(club_of):
    night = started_night(club_of(4), table_size=2)
    Table.objects.filter(id=night.running()[0].id).update(state="{")
    night.order("freeze")
    assert sorted(Table.objects.values_list("frozen", flat=True)) == [False, True]
    assert night.order("play-out")["round"] == 2
    assert sorted(line["played"] for line in night.standings()) == [0, 0, 1, 1]


def test_players_with_a_block_between_them_are_seated_like_anyone(club_of):
    club = club_of(2)
    ok(club.members[0].post("blocks/", player_id=club.members[1].id))
    ok(club.members[1].patch("me/", name="Call me"))
    night = started_night(club)
    assert {seat["player"]["name"] for seat in night.tables()[0]["seats"]} == {"Player 0", "Player 1"}


def test_profiles_play_on_the_tablet_of_their_table_or_else_on_their_keepers_phone(club_of):
    club = club_of(1)
    keeper = Player.objects.get()
    pupils = [Player.objects.create(name=f"Pupil {n}", keeper=keeper) for n in range(4)]
    night = organise(club, format="night", table_size=2)
    for pupil in pupils:
        pupil.memberships.create(club_id=club.id)
    tablet = Player.objects.create(name="Tablet", is_screen=True)
    Screen.objects.create(player=tablet, tournament_id=night.id, table_number=1)
    assert len(night.order("entrants", player_ids=[pupil.id for pupil in pupils])["entered"]) == 4
    night.order("start")
    for table, device in zip(night.tables(), [tablet, keeper], strict=True):
        seats = Table.objects.get(id=table["table_id"]).seats.values_list("profile", "player")
        assert list(seats) == [(one, device.id) for one in table["player_ids"]]


def test_nine_at_tables_of_three_meet_everyone_once_in_four_rounds(club_of):
    night = started_night(club_of(9), rounds=4, table_size=3)
    for _round in range(4):
        night.settle_round()
    pairs = Counter(pair for table in night.tables() for pair in combinations(sorted(table["player_ids"]), 2))
    assert (len(pairs), max(pairs.values())) == (36, 1)


@pytest.mark.both_databases
@pytest.mark.parametrize("leavers", [0, 1, 2])
def test_a_large_night_is_seated_with_no_lock_and_again_if_someone_leaves(club_of, monkeypatch, leavers):
    monkeypatch.setattr(seating, "MOST_SEATED_UNDER_LOCK", 3)
    club = club_of(6)
    night = organise(club, *club.members, format="night", table_size=2)
    staying, depths, unlocked = list(club.members), [], len(connection.atomic_blocks)

    def think(function, *given):
        depths.append(len(connection.atomic_blocks))
        if len(depths) <= leavers:
            ok(staying.pop().post(f"{night.path}leave/"))
        return function(*given)

    monkeypatch.setattr(seating.POOL, "run", think)
    night.order("start")
    assert depths == [unlocked] * (2 if leavers else 1)
    seated = [one for table in night.tables() for one in table["player_ids"]]
    assert sorted(seated) == sorted(one.id for one in staying)
