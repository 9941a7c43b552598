import pytest
from django.db import connection

from accounts.models import Block, Friendship
from tests.games.seating import SeatedTable, names, sit_down
from tests.people import Visitor, ok, refused


@pytest.fixture
def lobby(guest):
    return sit_down(guest("Léa"), guest("Sam"), seats=4)


def accept(player, party):
    return player.post(f"invites/{party.row.invite_code}/accept/")


def test_a_new_table_has_its_defaults_filled_in(guest):
    table = ok(guest().post("tables/", game="mantis", seats=3), 201)
    assert table["options"] == {
        "secret_card": False,
        "steal_penalty": False,
        "colour_cap": None,
        "steal_again": False,
        "short": False,
    }
    assert (table["status"], table["turn_seconds"], table["you"], table["view"]) == (
        "lobby",
        259_200,
        0,
        None,
    )
    assert [seat["kind"] for seat in table["seats"]] == ["human", "open", "open"]


@pytest.mark.parametrize(
    ("wrong", "field"),
    [
        ({"game": "chess"}, "game"),
        ({"game": "magot", "seats": 5}, "seats"),
        ({"seats": "3"}, "seats"),
        ({"turn_seconds": 4}, "turn_seconds"),
        ({"turn_seconds": 1_209_601}, "turn_seconds"),
        ({"options": {"secret_card": 1}}, "options"),
        ({"options": {"colour_cap": 4}}, "options"),
        ({"options": {"jokers": True}}, "options"),
        ({"options": []}, "options"),
        ({"host_plays": 0}, "host_plays"),
    ],
    ids=str,
)
def test_a_wrong_choice_is_named(guest, wrong, field):
    host = guest()
    error = refused(host.post("tables/", **{"game": "mantis", "seats": 3} | wrong), 400, "invalid")
    assert list(error["fields"]) == [field]
    assert ok(host.get("tables/"))["results"] == []


def test_a_link_tells_anyone_what_it_is_to_however_it_is_typed(lobby):
    code = lobby.row.invite_code.lower()
    invite = ok(Visitor().get(f"invites/{code[:5]} - {code[5:]}/"))
    assert (invite["game"], invite["host"]["name"], invite["free_seats"]) == ("mantis", "Léa", 2)
    assert lobby.id not in str(invite)
    refused(Visitor().get("invites/%00/"), 404, "not_found")


def test_accepting_twice_is_harmless_even_once_the_game_has_started(guest):
    party = sit_down(guest("Léa"), guest("Sam"))
    assert ok(accept(party.players[1], party)) == party.seen_by(1)
    refused(accept(guest("Max"), party), 409, "table_full")


@pytest.mark.both_databases
def test_starting_early_closes_the_seats_up(lobby, guest):
    noe = guest("Noé")
    ok(accept(noe, lobby))
    ok(lobby.post(1, "leave"), 204)
    refused(noe.post(f"tables/{lobby.id}/start/"), 403, "forbidden")
    table = ok(lobby.post(0, "start"))
    assert (names(table), table["view"]["target"], table["invite_code"]) == (["Léa", "Noé"], 15, None)
    assert ok(noe.get(f"tables/{lobby.id}/"))["you"] == 1
    assert ok(lobby.post(0, "start")) == table
    refused(lobby.players[1].get(f"tables/{lobby.id}/"), 404, "not_found")
    refused(accept(guest("Max"), lobby), 409, "wrong_status")
    refused(noe.post(f"tables/{lobby.id}/leave/"), 409, "wrong_status")


@pytest.mark.both_databases
def test_seats_close_up_whatever_order_they_were_taken_in(guest):
    lobby = sit_down(guest("Léa"), guest("Sam"), guest("Noé"), guest("Max"), seats=5)
    ok(lobby.post(2, "leave"), 204)
    ok(accept(guest("Ada"), lobby))
    ok(lobby.post(1, "leave"), 204)
    if connection.vendor == "postgresql":  # One of the plans that it may choose: rows in their order on disk.
        with connection.cursor() as cursor:
            for step in ("hashjoin", "mergejoin", "indexscan", "material"):
                cursor.execute(f"SET LOCAL enable_{step} = off")
    assert names(ok(lobby.post(0, "start"))) == ["Léa", "Ada", "Max"]


def test_one_player_is_too_few_to_start(guest):
    assert "2" in refused(sit_down(guest(), seats=3).post(0, "start"), 409, "wrong_status")["detail"]


def test_a_full_table_waits_for_its_host_when_asked_to(guest):
    party = sit_down(guest(), guest(), auto_start=False)
    assert party.seen_by()["status"] == "lobby"
    refused(party.post(0, "bots", level="easy"), 409, "table_full")


def test_a_host_who_does_not_play_sees_no_secret(guest):
    host = guest("Librarian")
    party = sit_down(host, guest(), guest(), seats=2, host_plays=False, options={"secret_card": True})
    table = party.seen_by()
    assert (table["status"], table["you"], table["view"]["secrets"]) == ("playing", None, [None, None])
    assert ok(host.get("tables/"))["results"] == [table]
    refused(party.post(0, "moves", decision=1, move={"type": "score"}), 403, "forbidden")


def test_the_host_removes_a_player_with_their_local_seats(pushed, lobby):
    ok(lobby.post(1, "locals", name="Papi"))
    refused(lobby.players[1].delete(f"tables/{lobby.id}/seats/0/"), 403, "forbidden")
    assert names(ok(lobby.players[0].delete(f"tables/{lobby.id}/seats/1/"))) == ["Léa", None, None, None]
    assert pushed[lobby.players[1].id][-1] == {"type": "left", "table": lobby.id}


@pytest.mark.both_databases
def test_a_replaced_link_stops_working(lobby, guest):
    leaked = lobby.row.invite_code
    refused(lobby.post(1, "invite-code"), 403, "forbidden")
    ok(lobby.post(0, "invite-code"))
    refused(guest().post(f"invites/{leaked}/accept/"), 404, "not_found")
    ok(accept(guest(), lobby))


def test_only_the_host_cancels(lobby, guest):
    refused(lobby.post(1, "cancel"), 403, "forbidden")
    assert ok(lobby.post(0, "cancel"))["status"] == "cancelled"
    refused(accept(guest(), lobby), 409, "wrong_status")


@pytest.mark.both_databases
def test_an_unused_lobby_expires_when_it_said(clock, guest):
    lobby = sit_down(guest(), seats=2)
    assert lobby.seen_by()["expires_at"] == "2027-03-15T12:00:00Z"
    clock.run(days=14, seconds=-1)
    assert lobby.seen_by()["status"] == "lobby"
    clock.run(seconds=1)
    assert lobby.seen_by()["status"] == "cancelled"


def test_a_friend_finds_an_invitation_and_may_decline_it(lobby, guest):
    friend = guest("Zoé")
    refused(lobby.post(0, "invitations", player_id=friend.id), 403, "forbidden")
    Friendship.objects.create(asker_id=friend.id, asked_id=lobby.players[0].id, accepted=True)
    assert [one["name"] for one in ok(lobby.post(0, "invitations", player_id=friend.id))["invited"]] == [
        "Zoé"
    ]
    (invitation,) = ok(friend.get("invitations/"))["results"]
    refused(lobby.players[1].post(f"invitations/{invitation['id']}/decline/"), 404, "not_found")
    ok(friend.post(f"invitations/{invitation['id']}/decline/"), 204)
    assert lobby.seen_by()["invited"] == []
    ok(lobby.post(0, "invitations", player_id=friend.id))
    assert ok(friend.post(f"invites/{invitation['invite_code']}/accept/"))["you"] == 2
    assert ok(friend.get("invitations/"))["results"] == []


def test_nobody_sits_down_with_someone_who_blocked_them(lobby, guest):
    pest = guest()
    Block.objects.create(blocker_id=lobby.players[1].id, blocked_id=pest.id)
    refused(accept(pest, lobby), 403, "forbidden")


@pytest.mark.both_databases
def test_a_rematch_keeps_the_company_and_the_score(guest):
    lea, sam = guest("Léa"), guest("Sam")
    first = sit_down(lea, sam, seats=4, turn_seconds=60, options={"steal_penalty": True})
    ok(first.post(1, "locals", name="Papi"))
    refused(first.post(0, "rematch"), 409, "wrong_status")
    ok(first.post(0, "bots", level="hard"))
    for seat, player in [(1, 1), (2, 1), (0, 0)]:
        ok(first.post(player, "resign", seat=seat))
    offered = ok(first.post(0, "rematch"))
    assert [one["rematch"] for one in ok(sam.get("invitations/"))["results"]] == [True]
    second = ok(first.post(1, "rematch"))
    assert (
        second["id"] == offered["id"] == first.seen_by()["rematch_id"] == ok(first.post(0, "rematch"))["id"]
    )
    assert (second["status"], second["turn_seconds"], second["options"]["steal_penalty"]) == (
        "playing",
        60,
        True,
    )
    assert names(second) == ["Léa", "Bip", "Sam", "Papi"]
    assert second["series"] == {"games": 1, "wins": [0, 1, 0, 0]}


def test_a_cancelled_rematch_can_be_offered_again_but_not_to_someone_blocked(guest):
    party = sit_down(guest(), guest())
    ok(party.post(0, "resign"))
    cancelled = SeatedTable(ok(party.post(0, "rematch"))["id"], party.players)
    ok(cancelled.post(0, "cancel"))
    Block.objects.create(blocker_id=party.players[1].id, blocked_id=party.players[0].id)
    again = ok(party.post(0, "rematch"))
    assert (again["id"] != cancelled.id, again["invited"]) == (True, [])
    assert ok(party.post(1, "rematch"))["id"] != again["id"]


def test_people_on_a_shared_phone_get_faces_that_nobody_else_at_the_table_wears(guest):
    host = guest("Léa")
    ok(host.patch("me/", avatar="fox"))
    table = ok(host.post("tables/", game="mantis", seats=6), 201)
    # At seats 1 to 4, each of these names would draw the fox.
    for name in ("Ar", "Aq", "Ap", "Ao"):
        table = host.post(f"tables/{table['id']}/locals/", name=name).json()
    faces = [seat["avatar"] for seat in table["seats"][:5]]
    assert (faces[0], len(set(faces))) == ("fox", 5)
    assert ok(guest().get(f"invites/{table['invite_code']}/"))["avatars"] == faces
