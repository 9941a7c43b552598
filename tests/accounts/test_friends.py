import unicodedata

import pytest
from django.core.cache import cache

from tests.accounts.browsers import Browser, befriend, friends_of
from tests.people import Visitor, ok, refused


@pytest.fixture
def lea(guest):
    return guest("Léa")


@pytest.fixture
def sam(guest):
    return guest("Sam")


def test_a_request_waits_until_the_other_asks_back(lea, sam):
    assert ok(lea.post("friends/", player_id=sam.id))["status"] == "sent"
    assert ok(lea.post("friends/", player_id=sam.id))["status"] == "sent"
    assert (friends_of(lea), friends_of(sam)) == ({"Sam": "sent"}, {"Léa": "received"})
    assert ok(sam.post("friends/", player_id=lea.id))["status"] == "friend"
    assert (friends_of(lea), friends_of(sam)) == ({"Sam": "friend"}, {"Léa": "friend"})


@pytest.mark.parametrize("accepted", [False, True])
def test_either_side_can_end_a_request_or_a_friendship(lea, sam, accepted):
    for one, other in [(lea, sam), (sam, lea)]:
        befriend(lea, sam) if accepted else ok(lea.post("friends/", player_id=sam.id))
        ok(one.delete(f"friends/{other.id}/"), 204)
        assert friends_of(lea) == friends_of(sam) == {}


@pytest.mark.parametrize(
    "typed", ["élodie", " ÉLODIE ", unicodedata.normalize("NFD", "Élodie"), "@Élodie", "Éｌodie"]
)
def test_a_username_is_found_as_people_type_it(lea, typed):
    elodie = Browser.account("Élodie")
    assert ok(lea.post("friends/", username=typed))["player"]["id"] == elodie.id


def test_asking_by_id_does_not_tell_a_username(lea):
    sam = Browser.account("sam")
    assert ok(lea.post("friends/", player_id=sam.id))["username"] is None
    ok(sam.post("friends/", player_id=lea.id))
    assert ok(lea.get("friends/"))["results"][0]["username"] == "sam"


@pytest.mark.both_databases
def test_a_request_names_exactly_one_other_player(lea, sam):
    refused(lea.post("friends/"), 400, "invalid")
    refused(lea.post("friends/", player_id=sam.id, username="sam"), 400, "invalid")
    refused(lea.post("friends/", player_id=lea.id), 400, "invalid")
    refused(lea.post("friends/", username="Sam"), 404, "not_found")
    assert friends_of(lea) == {}


@pytest.mark.both_databases
def test_a_personal_link_makes_friends_at_once_until_it_is_replaced(lea, sam, guest):
    link = ok(lea.get("me/friend-link/"))
    assert link["url"].endswith(f"/friend/{link['code']}")
    assert ok(Visitor().get(f"friend-links/{link['code'].lower()}/"))["player"]["name"] == "Léa"
    assert friends_of(lea) == {}
    assert ok(sam.post("friends/", code=link["code"]))["status"] == "friend"
    assert ok(lea.post("me/friend-link/"))["code"] != link["code"]
    refused(Visitor().get(f"friend-links/{link['code']}/"), 404, "not_found")
    refused(guest("Zoé").post("friends/", code=link["code"]), 404, "not_found")
    assert friends_of(lea) == {"Sam": "friend"}


@pytest.mark.both_databases
def test_only_friends_see_me_online_and_only_if_i_let_them(lea, sam):
    def seen():
        return ok(sam.get("friends/"))["results"][0]["online"]

    cache.set(f"online:{lea.id}", 1)
    ok(sam.post("friends/", player_id=lea.id))
    assert not seen()
    ok(lea.post("friends/", player_id=sam.id))
    assert seen()
    ok(lea.patch("me/", show_online=False))
    assert not seen()


def test_both_apps_hear_of_a_change(pushed, lea, sam):
    ok(lea.post("friends/", player_id=sam.id))
    assert {"type": "friends"} in pushed[lea.id]
    assert {"type": "friends"} in pushed[sam.id]


def test_a_block_ends_a_friendship_and_looks_like_nobody_both_ways(sam):
    lea = Browser.account("lea")
    code = ok(lea.get("me/friend-link/"))["code"]
    befriend(lea, sam)
    ok(lea.post("blocks/", player_id=sam.id))
    ok(lea.post("blocks/", player_id=sam.id))
    unknown = refused(sam.post("friends/", username="nobody"), 404, "not_found")
    for way in [{"player_id": lea.id}, {"username": "lea"}, {"code": code}]:
        assert ok(sam.post("friends/", **way), 404) == unknown
    refused(sam.get(f"friend-links/{code}/"), 404, "not_found")
    refused(lea.post("friends/", player_id=sam.id), 404, "not_found")
    assert friends_of(lea) == friends_of(sam) == {}


def test_only_the_blocker_sees_and_lifts_a_block(lea, sam):
    ok(lea.post("blocks/", player_id=sam.id))
    assert ok(sam.get("blocks/"))["results"] == ok(sam.get("me/export/"))["blocks"] == []
    ok(sam.delete(f"blocks/{lea.id}/"), 204)
    assert [block["player"]["id"] for block in ok(lea.get("blocks/"))["results"]] == [sam.id]
    ok(lea.delete(f"blocks/{sam.id}/"), 204)
    assert ok(sam.post("friends/", player_id=lea.id))["status"] == "sent"


def test_a_block_needs_another_player(lea):
    refused(lea.post("blocks/", player_id=lea.id), 400, "invalid")
    refused(lea.post("blocks/", player_id="nobody"), 404, "not_found")


def test_the_list_costs_the_same_however_long(lea, guest, django_assert_num_queries):
    for number in range(6):
        befriend(lea, Browser.account(f"friend{number}"))
    with django_assert_num_queries(2):
        assert len(friends_of(lea)) == 6
