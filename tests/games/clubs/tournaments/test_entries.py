"""Entries through a late arrival, a merge, a rescue and an erasure."""

import pytest

from accounts.merging import merge
from accounts.models import Player
from games.clubs import access, roster
from games.clubs.tournaments.models import Entrant
from games.models import Seat, Table
from tests.accounts.keeping import redeem
from tests.games.clubs.tournaments.organising import advance_what_is_due, organise
from tests.games.rescue.claiming import link_for
from tests.people import ok, refused
from tests.races import overlap

pytestmark = pytest.mark.both_databases


def row(visitor):
    return Player.objects.get(id=visitor.id)


def merged(club, old, new):
    merge(row(old), into=row(new))


def rescued(club, old, new):
    with access.lock_club(club.id) as locked:
        roster.move_place(locked, row(old), row(new))


def lines(tournament):
    return [
        (one["player"]["id"], one["points"], one["played"])
        for one in tournament.standings()
        if not one["former"]
    ]


@pytest.mark.parametrize("moved", [merged, rescued])
def test_someone_who_came_back_as_a_late_arrival_keeps_their_earlier_points(club_of, moved):
    club = club_of(3)
    rival, old, new = club.members
    night = organise(club, rival, old, format="night", rounds=3)
    night.order("start")
    night.settle_round(loses=lambda player: player is rival)
    ok(old.post(f"{night.path}leave/"))
    ok(new.post(f"{night.path}join/"))
    advance_what_is_due()
    night.settle_round(loses=lambda player: player is rival)
    moved(club, old, new)
    assert lines(night) == [(new.id, 200, 3), (rival.id, 100, 3)]
    assert [one["id"] for one in night.seen()["champions"]] == [new.id]


@pytest.mark.parametrize("moved", [merged, rescued])
@pytest.mark.parametrize("old_is_better", [True, False])
def test_of_two_entries_that_played_side_by_side_only_the_better_counts(club_of, moved, old_is_better):
    club = club_of(3)
    rival, old, new = club.members
    season = organise(club, *club.members, format="season")
    season.order("start")
    season.settle_round(loses=([old, rival, new] if old_is_better else [new, rival, old]).index)
    moved(club, old, new)
    assert lines(season) == [(new.id, 200, 2), (rival.id, 100, 2)]


def test_an_erased_champion_keeps_the_place_and_loses_the_name(club_of):
    club = club_of(3)
    season = organise(club, *club.members, format="season")
    season.order("start")
    season.settle_round(loses=club.members[::-1].index)
    champion = club.members[2]
    (exported,) = ok(champion.get("me/export/"))["tournaments"]
    assert exported.items() >= {"id": season.id, "place": 1, "points": 200, "wins": 2}.items()
    ok(champion.delete("me/"), 204)
    assert [(one["place"], one["player"]["name"]) for one in season.standings()] == [
        (1, "Former player"),
        (2, "Player 1"),
        (3, "Player 0"),
    ]
    assert champion.id not in str([season.seen(), season.tables(), season.standings()])


def test_whoever_left_can_come_back_for_the_next_round_but_not_after_the_last(club_of):
    club = club_of(4)
    night = organise(club, *club.members[:3], format="night", rounds=2)
    night.order("start")
    ok(club.members[1].post(f"{night.path}leave/"))
    assert ok(club.members[1].post(f"{night.path}join/"))["entered"] == [club.members[1].id]
    night.order("play-out")
    assert club.members[1].id in night.tables(round=2)[0]["player_ids"]
    refused(club.members[3].post(f"{night.path}join/"), 409, "wrong_status")


def test_a_night_ends_when_one_entrant_is_left(club_of):
    club = club_of(2)
    night = organise(club, *club.members, format="night", rounds=5, final=True)
    night.order("start")
    ok(club.members[1].post(f"{night.path}leave/"))
    advance_what_is_due()
    assert night.seen().items() >= {"status": "finished", "round": 1}.items()
    ok(club.members[1].post(f"{night.path}leave/"))  # As after a lost reply.
    night.order("resume")
    refused(club.organiser.post(f"{night.path}leave/"), 409, "wrong_status")


@pytest.mark.parametrize("route", ["{night}entrants/{id}/", "{club}members/{id}/"])
def test_no_table_waits_for_the_lost_phone_of_someone_who_was_rescued_and_is_out(club_of, route):
    club = club_of(2)
    night = organise(club, *club.members, format="night", turn_seconds=None)
    night.order("start")
    new = redeem(link_for(club, club.members[1]))
    assert Seat.objects.filter(player=club.members[1].id).exists()  # The organiser plays at that table.
    club.organiser.delete(route.format(night=night.path, club=club.path, id=new.id))
    assert [table["status"] for table in night.tables()] == ["finished"]
    assert night.standings()[0]["player"]["id"] == club.organiser.id


def test_an_organiser_enters_profiles_but_nobody_who_has_a_phone(club_of):
    club = club_of(3)
    night = organise(club, format="night")
    child = ok(club.members[1].post("me/profiles/", name="Zoé"), 201)["id"]
    refused(club.members[1].post(f"{night.path}join/", profile_id=child), 403, "forbidden")
    Player.objects.get(id=child).memberships.create(club_id=club.id)
    refused(club.members[2].post(f"{night.path}join/", profile_id=child), 404, "not_found")
    refused(club.members[2].post(f"{night.path}entrants/", player_ids=[child]), 403, "forbidden")
    refused(
        club.organiser.post(f"{night.path}entrants/", player_ids=[child, club.members[2].id]),
        403,
        "forbidden",
    )
    assert night.order("entrants", player_ids=[child])["entrants"] == 1


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("starts_first", [True, False])
@pytest.mark.parametrize("change", ["erased", "removed", "merged"])
def test_nobody_is_seated_while_they_go(club_of, guest, change, starts_first):
    club, account = club_of(4), guest()
    gone, night = club.members[3], organise(club, *club.members, format="night")
    steps = [
        lambda: club.organiser.post(f"{night.path}start/"),
        {
            "erased": lambda: gone.delete("me/"),
            "removed": lambda: club.organiser.delete(f"{club.path}members/{gone.id}/"),
            "merged": lambda: merged(club, gone, account),
        }[change],
    ]
    assert set(overlap(*steps[:: 1 if starts_first else -1])) <= {200, 204}
    playing = {seat.player_id for seat in Table.objects.get().seats.filter(resigned=False)}
    assert playing == {one.id for one in [*club.members[:3], *[account] * (change == "merged")]}
    assert set(Entrant.objects.filter(has_left=False).values_list("player", flat=True)) == playing
