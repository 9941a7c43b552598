"""What a block shows to each of its two sides. tests/walk/test_blocks.py tries every route."""

import json
from functools import partial
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import merging
from accounts.models import Block, Player, User
from games.analysis import reviews
from tests.accounts.browsers import Browser, befriend
from tests.games.chat.chatting import say
from tests.games.seating import names, sit_down
from tests.people import Visitor, ok, refused

RUDE = "CALL ME 0600000000"


@pytest.fixture
def alice(guest):
    alice = guest("Alice")
    ok(alice.patch("me/", avatar="owl"))
    return alice


@pytest.fixture
def bruno(guest):
    bruno = guest("Bruno")
    ok(bruno.patch("me/", avatar="fox"))
    return bruno


def block_then_rename(alice, bruno):
    ok(alice.post("blocks/", player_id=bruno.id))
    ok(bruno.patch("me/", name=RUDE, avatar="crab"))


def looks(people):
    return [(one["name"], one["avatar"]) for one in people]


def blocked_by(player):
    return looks(one["player"] for one in ok(player.get("blocks/"))["results"])


@pytest.mark.both_databases
def test_the_blocker_alone_sees_the_name_and_face_of_the_day_of_the_block(pushed, alice, bruno, guest):
    carol = guest("Carol")
    party = sit_down(bruno, alice, carol)
    block_then_rename(alice, bruno)
    party.move()
    for player, seen in [(alice, ("Bruno", "fox")), (bruno, (RUDE, "crab")), (carol, (RUDE, "crab"))]:
        assert looks(pushed[player.id][-1]["table"]["seats"])[0] == seen
        assert looks(ok(player.get(f"tables/{party.id}/"))["seats"])[0] == seen
    assert looks([ok(alice.post("blocks/", player_id=bruno.id))["player"]]) == [("Bruno", "fox")]
    assert blocked_by(alice) == [("Bruno", "fox")]
    ok(alice.delete(f"blocks/{bruno.id}/"), 204)
    assert names(party.seen_by(1))[0] == RUDE


def test_a_review_tells_the_game_with_the_old_name(alice, bruno):
    party = sit_down(bruno, alice)
    party.play_out()
    reviews.ask(party.id)
    reviews.write_due()
    before = ok(alice.get(f"tables/{party.id}/review/"))
    block_then_rename(alice, bruno)
    assert ok(alice.get(f"tables/{party.id}/review/")) == before
    code = ok(party.post(0, "watch-link"))["watch_code"]
    his, hers = (player.get(f"watch/{code}/review/").text for player in (bruno, alice))
    assert hers == his.replace(RUDE, "Bruno")
    assert RUDE not in hers


def test_people_on_his_phone_keep_only_the_names_that_she_knew(alice, bruno):
    shared = sit_down(bruno, alice, seats=3)
    ok(shared.post(0, "locals", name="Papi"))
    block_then_rename(alice, bruno)
    later = sit_down(bruno, seats=3)
    ok(later.post(0, "locals", name=RUDE))
    assert names(shared.seen_by(1)) == ["Bruno", "Alice", "Papi"]
    assert ok(alice.get(f"invites/{later.row.invite_code}/"))["players"] == ["Bruno", "Bruno"]


@pytest.mark.both_databases
def test_of_two_blocks_that_a_merge_joins_the_first_one_holds(alice, bruno, guest):
    phone = guest("Alice’s phone")
    block_then_rename(phone, bruno)
    ok(alice.post("blocks/", player_id=bruno.id))
    merging.merge(Player.objects.get(id=phone.id), into=Player.objects.get(id=alice.id))
    assert blocked_by(alice) == [("Bruno", "fox")]


def test_a_name_that_the_admin_corrects_is_corrected_for_the_blocker(alice, bruno):
    chief = Browser.account("Chief")
    User.objects.update(is_staff=True, is_superuser=True)

    def save(name):
        form = {"name": name, "csrfmiddlewaretoken": chief.client.cookies["csrftoken"].value}
        assert chief.client.post(f"/admin/accounts/player/{bruno.id}/change/", form).status_code == 302

    block_then_rename(alice, bruno)
    save(RUDE)
    assert blocked_by(alice) == [("Bruno", "fox")]
    save("Player 12")
    assert blocked_by(alice) == [("Player 12", "fox")]


@pytest.mark.both_databases
def test_a_block_stored_by_1_0_0_keeps_the_name_of_the_day_of_the_upgrade(alice, bruno):
    party = sit_down(bruno, alice)
    Block.objects.bulk_create([Block(blocker_id=alice.id, blocked_id=bruno.id)])
    migration = import_module("accounts.migrations.0003_looks_at_a_block")
    migration.keep_looks(apps, SimpleNamespace(connection=connection))
    ok(bruno.patch("me/", name=RUDE, avatar="crab"))
    assert looks(party.seen_by(1)["seats"])[0] == ("Bruno", "fox")


def test_a_move_reads_no_block_unless_someone_at_the_table_was_blocked(alice, bruno, guest):
    party = sit_down(alice, guest("Carol"))
    ok(alice.post("blocks/", player_id=bruno.id))
    with CaptureQueriesContext(connection) as queries:
        party.move()
    assert [query["sql"] for query in queries if "accounts_block" in query["sql"]] == []


def test_nothing_that_the_blocked_player_reads_changes(pushed, alice, bruno):
    party = sit_down(alice, bruno, allow_text=True)
    if party.asked == 0:
        party.move()
    say(party, 0, text="Hello")
    ok(party.post(0, "nudge"))
    routes = ["notices/", "me/played-with/", "tables/", "me/export/", f"tables/{party.id}/messages/"]

    def read():
        return {route: ok(bruno.get(route)) | {"exported_at": None} for route in routes}

    before = read()
    pushed.clear()
    ok(alice.post("blocks/", player_id=bruno.id))
    assert (read(), pushed[bruno.id]) == (before, [])
    assert "Hello" in json.dumps(before["notices/"])
    ok(alice.patch("me/", name="Alicia"))
    assert names(party.seen_by(1))[0] == "Alicia"


@pytest.mark.parametrize("replace", [True, False])
def test_a_block_can_replace_the_links_that_he_had(alice, bruno, guest, replace):
    lobby, other = sit_down(alice, bruno, seats=3), sit_down(alice, seats=3)
    friend_code, codes = (
        ok(alice.get("me/friend-link/"))["code"],
        [lobby.row.invite_code, other.row.invite_code],
    )
    ok(alice.post("blocks/", player_id=bruno.id, replace_links=replace))
    again = guest("Not Bruno")
    answers = [
        again.post("friends/", code=friend_code),
        *(again.post(f"invites/{one}/accept/") for one in codes),
    ]
    assert [answer.status_code for answer in answers] == ([404, 404, 200] if replace else [200, 200, 200])


def test_an_invitation_ends_with_a_block_between_its_two_sides(alice, bruno, guest):
    befriend(alice, bruno)
    lobby = sit_down(guest("Carol"), bruno, seats=4)
    ok(lobby.post(1, "invitations", player_id=alice.id))
    ok(lobby.post(1, "leave"), 204)
    block_then_rename(alice, bruno)
    assert (lobby.seen_by()["invited"], ok(alice.get("me/export/"))["invitations"]) == ([], [])


def test_no_notice_invites_her_to_a_table_where_he_has_sat_down(alice, bruno, guest):
    carol = guest("Carol")
    befriend(alice, carol)
    lobby = sit_down(carol, seats=4)
    ok(alice.post("blocks/", player_id=bruno.id))
    ok(lobby.post(0, "invitations", player_id=alice.id))
    assert "invitation" in [notice["kind"] for notice in ok(alice.get("notices/"))["results"]]
    ok(bruno.post(f"invites/{lobby.row.invite_code}/accept/"))
    assert "invitation" not in [notice["kind"] for notice in ok(alice.get("notices/"))["results"]]


@pytest.mark.parametrize("end", ["cancel", "resign"])
def test_a_dead_invitation_tells_nothing_and_answers_a_blocked_player_like_anyone(alice, bruno, guest, end):
    carol = guest("Carol")
    party = sit_down(alice, carol, seats=3 if end == "cancel" else 2)
    ok(alice.post("blocks/", player_id=bruno.id))
    ok(party.post(0, end))
    link = f"invites/{party.row.invite_code}/"
    unknown = refused(Visitor().get("invites/2345623456/"), 404, "not_found")
    for caller in (Visitor(), bruno):
        assert ok(caller.get(link), 404) == unknown
    assert ok(bruno.post(f"{link}accept/"), 409) == ok(guest().post(f"{link}accept/"), 409)
    assert ok(carol.get(link))["table_id"] == party.id


def test_the_invitation_of_a_game_under_way_names_nobody(alice, bruno):
    invite = ok(Visitor().get(f"invites/{sit_down(alice, bruno).row.invite_code}/"))
    assert [invite[key] for key in ("status", "host", "players", "avatars")] == ["playing", None, [], []]


@pytest.mark.parametrize("by_block", [False, True])
def test_a_removal_ends_the_watch_link_and_the_invitations_that_he_made(
    pushed, alice, bruno, guest, by_block
):
    friend = guest("His friend")
    befriend(bruno, friend)
    lobby = sit_down(alice, bruno, seats=4)
    code = ok(lobby.post(1, "watch-link"))["watch_code"]
    ok(lobby.post(1, "invitations", player_id=friend.id))
    ok(alice.post("blocks/", player_id=bruno.id) if by_block else alice.delete(f"tables/{lobby.id}/seats/1/"))
    refused(bruno.get(f"watch/{code}/"), 404, "not_found")
    assert pushed[code][-1] == {"type": "unwatched", "code": code}
    assert ok(friend.get("invitations/"))["results"] == []


def test_a_removal_ends_the_hosts_watch_link_which_he_has_seen(alice, bruno):
    lobby = sit_down(alice, bruno, bots=["easy"], seats=4)
    code = ok(lobby.post(0, "watch-link"))["watch_code"]
    assert ok(alice.delete(f"tables/{lobby.id}/seats/2/"))["watch_code"] == code
    ok(alice.delete(f"tables/{lobby.id}/seats/1/"))
    refused(bruno.get(f"watch/{code}/"), 404, "not_found")


@pytest.mark.parametrize("how", ["removed", "left", "declined"])
def test_a_block_replaces_the_links_of_a_lobby_that_he_has_already_left(alice, bruno, guest, how):
    befriend(alice, bruno)
    lobby = sit_down(alice, seats=4)
    table = ok(lobby.post(0, "watch-link"))
    invite = f"invites/{table['invite_code']}/accept/"
    ok(lobby.post(0, "invitations", player_id=bruno.id))
    if how == "declined":
        (invitation,) = ok(bruno.get("invitations/"))["results"]
        ok(bruno.post(f"invitations/{invitation['id']}/decline/"), 204)
    else:
        ok(bruno.post(invite))
        bruno.post(f"tables/{lobby.id}/leave/") if how == "left" else alice.delete(
            f"tables/{lobby.id}/seats/1/"
        )
    assert lobby.seen_by()["seats"][1]["kind"] == "open"
    ok(alice.post("blocks/", player_id=bruno.id, replace_links=True))
    refused(guest("Not Bruno").post(invite), 404, "not_found")
    refused(Visitor().get(f"watch/{table['watch_code']}/"), 404, "not_found")


@pytest.mark.parametrize("blocks_first", [True, False])
def test_his_watch_link_does_not_show_the_rematch_that_a_block_keeps_him_from(alice, bruno, blocks_first):
    party = sit_down(alice, bruno)
    ok(party.post(1, "watch-link"))
    ok(party.post(1, "resign"))
    steps = [partial(alice.post, "blocks/", player_id=bruno.id), partial(party.post, 0, "rematch")]
    for step in steps if blocks_first else reversed(steps):
        ok(step())
    refused(bruno.get(f"watch/{party.seen_by(1)['rematch_watch_code']}/"), 404, "not_found")
