from functools import partial

import pytest
from django.db import transaction

from accounts import merging
from accounts.models import Credential, Player
from config.backups import later_clubs
from games.clubs import feed, roster
from games.clubs.models import Club
from tests.accounts.notices.fixtures import give_address
from tests.accounts.test_races import statuses
from tests.games.clubs.founding import found_club, titles
from tests.games.test_admin import act, page, submit
from tests.people import ok, refused

CLUBS = "/admin/clubs/club/"


@pytest.fixture
def club(guest):
    return found_club(*map(guest, ["Léa", "Sam", "Noé"]))


def add_profile(club, keeper, name):
    profile_id = ok(keeper.post("me/profiles/", name=name), 201)["id"]
    ok(club.accept(keeper, profile_id=profile_id))
    return profile_id


def test_an_organiser_changes_the_name_and_the_time_zone(club):
    changed = ok(club.organiser.patch(club.path, name=" Les  Dupont ", time_zone="europe/paris"))
    assert (changed["name"], changed["time_zone"]) == ("Les Dupont", "Europe/Paris")
    assert "time_zone" in refused(club.organiser.patch(club.path, time_zone="Mars"), 400, "invalid")["fields"]


def test_the_last_organiser_steps_down_only_after_promoting_someone(club):
    lea, sam, _ = club.members
    step_down = partial(lea.patch, f"{club.path}members/{lea.id}/", role="member")
    refused(step_down(), 409, "wrong_status")
    ok(lea.patch(f"{club.path}members/{sam.id}/", role="organiser"))
    ok(step_down())
    assert club.roles() == {"Léa": "member", "Sam": "organiser", "Noé": "member"}
    assert titles(sam) == ["You are now an organiser"]


@pytest.mark.both_databases
@pytest.mark.parametrize("erased", [False, True])
def test_the_last_organiser_hands_over_to_the_longest_standing_member_with_a_device(club, guest, erased):
    lea, sam, noe = club.members
    add_profile(club, sam, "Zoé")
    ok(club.remove(noe.id, by=noe), 204)
    for newcomer in (noe, guest("Max")):
        ok(club.accept(newcomer))
    Credential.objects.filter(player=sam.id).delete()
    ok(lea.delete("me/") if erased else club.remove(lea.id), 204)
    assert club.roles(noe) == {"Sam": "member", "Zoé": "member", "Noé": "organiser", "Max": "member"}


def test_profiles_leave_with_their_keeper_and_an_empty_club_is_deleted(club):
    lea, sam, noe = club.members
    for keeper, name in [(sam, "Zoé"), (lea, "Max")]:
        add_profile(club, keeper, name)
    for member in (sam, noe):
        ok(club.remove(member.id), 204)
    assert list(club.roles()) == ["Léa", "Max"]
    ok(club.remove(lea.id), 204)
    assert not Club.objects.exists()


def test_a_keeper_takes_a_profile_out_and_back_but_cant_undo_its_removal(club):
    _, sam, noe = club.members
    zoe = add_profile(club, sam, "Zoé")
    refused(club.remove(zoe, by=noe), 403, "forbidden")
    ok(club.remove(zoe, by=sam), 204)
    ok(club.accept(sam, profile_id=zoe))
    ok(club.remove(zoe), 204)
    refused(club.accept(sam, profile_id=zoe), 404, "not_found")


@pytest.mark.both_databases
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("each_other", [False, True])
def test_two_organisers_who_go_at_once_leave_one_behind(club, each_other):
    lea, sam, noe = club.members
    ok(lea.patch(f"{club.path}members/{sam.id}/", role="organiser"))
    gone = [sam, lea] if each_other else [lea, sam]
    answers = statuses(partial(club.remove, gone[0].id, by=lea), partial(club.remove, gone[1].id, by=sam))
    assert answers == ([204, 404] if each_other else [204, 204])
    assert list(club.roles(noe).values()).count("organiser") == 1


def test_only_an_organiser_sees_who_has_no_way_of_being_told(club, settings):
    lea, sam, noe = club.members
    add_profile(club, sam, "Zoé")
    settings.PRIVATE_RECEIVERS, settings.MAIL_ENABLED = [("127.0.0.1", None)], True
    ok(sam.put("notices/webhook/", url="http://127.0.0.1/hook"))
    give_address(lea, "lea@example.org")
    assert [one["reachable"] for one in club.list("members")] == [True, True, False, True]
    assert {one["reachable"] for one in club.list("members", noe)} == {None}


@pytest.mark.both_databases
def test_a_merge_of_two_members_keeps_the_higher_role_and_one_reaction(club):
    lea, _, noe = club.members
    entry = feed.post(club.id, "daily", "2027-01-01", "mantis", [feed.Placing(lea.id, 1, 3)])
    for member in (lea, noe):
        ok(member.put(f"{club.path}feed/{entry.id}/reaction/", reaction="wow"))
    merging.merge(Player.objects.get(id=lea.id), into=Player.objects.get(id=noe.id))
    assert list(club.roles(noe).items()) == [("Noé", "organiser"), ("Sam", "member")]
    (shown,) = club.list("feed", noe)
    assert (shown["placings"][0]["name"], shown["reactions"][0]["count"]) == ("Noé", 1)


def test_a_moved_place_takes_the_results_of_that_club_only(club, guest):
    lea, sam, _ = club.members
    other, new = found_club(lea, sam), guest("Sam again")
    for each in (club, other):
        feed.post(each.id, "daily", "2027-01-01", "mantis", [feed.Placing(sam.id, 1, 3)])
    roster.move_place(Club.objects.get(id=club.id), *(Player.objects.get(id=one.id) for one in (sam, new)))
    assert [each.list("feed")[0]["placings"][0]["name"] for each in (club, other)] == ["Sam again", "Sam"]
    assert list(club.roles(new)) == ["Léa", "Sam again", "Noé"]


def test_a_restore_undoes_no_removal_lost_role_or_replaced_link(club):
    lea, sam, noe = club.members
    game = club.set_table(sam, noe)
    with transaction.atomic():
        ok(club.remove(noe.id), 204)
        ok(lea.patch(f"{club.path}members/{sam.id}/", role="organiser"))
        ok(sam.patch(f"{club.path}members/{lea.id}/", role="member"))
        code = ok(sam.post(f"{club.path}invite-code/"))["invite_code"]
        later = later_clubs.read()
        transaction.set_rollback(True)
    later.apply()
    assert club.roles() == {"Léa": "member", "Sam": "organiser"}
    assert (ok(sam.get(club.path))["invite_code"], game.row.status) == (code, "finished")
    refused(noe.post(f"club-invites/{code}/accept/"), 404, "not_found")


def test_a_suspended_organiser_hands_over_and_their_link_stops_working(club, chief, guest):
    lea, sam, _ = club.members
    act(chief, "/admin/accounts/player/", "suspend", lea.id)
    assert club.roles(sam)["Sam"] == "organiser"
    refused(club.accept(guest("Léa again")), 404, "not_found")


def test_the_host_opens_one_club_at_most_and_can_delete_one(club, chief):
    lea, sam, _ = club.members
    other, game = found_club(sam), club.set_table(lea, sam, club.members[2])
    assert club.code not in page(chief, CLUBS) + page(chief, f"{CLUBS}{club.id}/change/")
    submit(chief, f"{CLUBS}{club.id}/change/", name="Everyone", is_public="on")
    assert "Another club is open" in submit(chief, f"{CLUBS}{other.id}/change/", name="A", is_public="on")
    assert [one["name"] for one in ok(sam.get("public-clubs/"))["results"]] == ["Everyone"]
    submit(chief, f"{CLUBS}{club.id}/delete/", post="yes")
    refused(lea.get(club.path), 404, "not_found")
    assert game.row.status == "finished"
