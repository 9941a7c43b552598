"""Onlookers follow their club's tables over the socket."""

import asyncio
import json

import pytest
from django.db import OperationalError
from websockets.sync.client import connect

from core.pubsub import RESYNC_ALL, Hub
from games.models import Table, TableKind
from games.tables import queries
from games.tables.socket import following
from games.tables.socket.handshake import Caller
from games.tables.socket.known_seq import KnownSeq
from tests.games.clubs.founding import found_club
from tests.games.seating import sit_down
from tests.services.client import Player, play, receive, start_table
from tests.services.process import TIMEOUT
from tests.services.server import Server

LINKS = ("invite_code", "rejoin_code", "watch_code", "rematch_watch_code", "previous_id", "rematch_id")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("following"), migrated=True) as started:
        yield started
        assert "Traceback" not in started.log


class Family:
    """Léa and Sam play at their club's tables, and Ada looks on."""

    def __init__(self, server):
        self.lea, self.sam, self.ada = (Player.guest(server, name) for name in ("Léa", "Sam", "Ada"))
        self.pair, self.club = [self.lea, self.sam], self.lea.post("clubs/", name="Les Martin")
        for member in self.sam, self.ada:
            member.post(f"club-invites/{self.club['invite_code']}/accept/")

    def start(self, game="mantis", **settings):
        table = self.lea.post(f"clubs/{self.club['id']}/tables/", game=game, seats=2, **settings)
        self.sam.post(f"invites/{table['invite_code']}/accept/")
        return table["id"]


@pytest.fixture
def family(server):
    return Family(server)


def follow(socket, *table_ids):
    socket.send(json.dumps({"type": "follow", "tables": table_ids}))


def followed_until(socket, seq):
    told = [receive(socket, "followed")]
    while told[-1]["table"]["seq"] < seq:
        told.append(receive(socket, "followed"))
    return told


def about_tables(socket, count):
    told = []
    while len(told) < count:
        if "table" in (message := json.loads(socket.recv(TIMEOUT))):
            told.append(message)
    return told


def test_an_onlooker_gets_each_move_of_a_game_with_missions_and_no_secret_or_link(family):
    table_id = family.start(options={"secret_card": True})
    code = family.lea.post(f"tables/{table_id}/watch-link/")["watch_code"]
    with family.ada.socket() as socket:
        follow(socket, table_id)
        first = receive(socket, "followed")
        played = play(table_id, family.pair, moves=4)
        told = followed_until(socket, played["seq"])

    assert played["view"]["secrets"][0]
    assert played["rejoin_code"]
    assert [entry for one in told for entry in one["entries"]] == Player(family.ada.server).get(
        f"watch/{code}/log/"
    )["results"][1:]
    assert told[-1]["table"] == family.ada.table(table_id)
    replay = family.ada.get(f"tables/{table_id}/replay/")
    assert {tuple(frame["view"]["secrets"]) for frame in replay["frames"]} == {(None, None)}
    for table in [one["table"] for one in (first, *told)] + [replay["table"]]:
        assert (table["onlooker"], table["you"], table["legal_moves"], table["seed"]) == (
            True,
            None,
            [],
            None,
        )
        assert table["view"]["secrets"] == [None, None]
        assert not any(table[link] for link in LINKS)
    assert family.ada.get("tables/")["results"] == []


def test_an_onlooker_sees_of_magot_what_a_watch_link_shows_and_no_open_choice(family):
    table_id = family.start(game="magot")
    code = family.lea.post(f"tables/{table_id}/watch-link/")["watch_code"]
    with family.ada.socket() as socket:
        follow(socket, table_id)
        receive(socket, "followed")
        hers = family.lea.table(table_id)
        family.lea.post(f"tables/{table_id}/moves/", decision=1, move=hers["legal_moves"][0])
        told = receive(socket, "followed")

    assert [(entry["seat"], entry["move"]) for entry in told["entries"]] == [(0, None)]
    assert family.ada.log(table_id)[1:] == told["entries"]
    assert told["table"]["view"] == Player(family.ada.server).get(f"watch/{code}/")["view"] != hers["view"]
    for route in ("", "log/", "replay/", "orders/"):
        assert family.ada.ask("GET", f"tables/{table_id}/{route}?seat=0").status_code in {403, 422}


def test_an_onlooker_can_do_nothing_at_the_table_but_review_it_afterwards(family):
    table_id, ada = family.start(), family.ada
    for route, body in [
        ("moves/", {"decision": 1, "move": {"type": "score"}}),
        ("pause/", {"on": True}),
        *((route, {}) for route in ("resign/", "watch-link/", "nudge/")),
    ]:
        assert ada.ask("POST", f"tables/{table_id}/{route}", **body).status_code == 403, route
    assert ada.ask("GET", f"tables/{table_id}/messages/").status_code == 403
    assert ada.ask("GET", f"tables/{table_id}/export/").json()["code"] == "wrong_status"
    family.sam.post(f"tables/{table_id}/resign/")
    assert ada.get(f"tables/{table_id}/export/")["result"]["winners"] == [0]
    assert ada.post(f"tables/{table_id}/review/")["status"] in {"pending", "ready"}


def test_a_blocked_player_keeps_the_name_that_the_onlooker_knew(family):
    table_id = family.start()
    with family.ada.socket() as socket:
        follow(socket, table_id)
        receive(socket, "followed")
        family.ada.post("blocks/", player_id=family.sam.id)
        family.sam.call("PATCH", "me/", name="CALL ME")
        played = play(table_id, family.pair, moves=1)
        told = followed_until(socket, played["seq"])
    assert played["seats"][1]["name"] == "CALL ME"
    assert {one["table"]["seats"][1]["name"] for one in told} == {"Sam"}


def test_removal_from_the_club_ends_the_following_at_once(family):
    table_id, ada = family.start(), family.ada
    with ada.socket() as socket:
        follow(socket, table_id)
        receive(socket, "followed")
        family.lea.call("DELETE", f"clubs/{family.club['id']}/members/{ada.id}/")
        assert about_tables(socket, 1) == [{"type": "left", "table": table_id}]
        play(table_id, family.pair, moves=1)
        own = ada.post("tables/", game="mantis", seats=2)["id"]
        assert [one["table"]["id"] for one in about_tables(socket, 1)] == [own]
    for route in ("", "log/", "replay/", "review/"):
        assert ada.ask("GET", f"tables/{table_id}/{route}").status_code == 404


def test_a_table_that_is_closed_to_someone_looks_like_none(server, family):
    stranger, casual, of_club = Player.guest(server), start_table(*family.pair), family.start()
    for player, asked in [(stranger, [of_club, "none", family.lea.id]), (family.ada, [casual])]:
        with player.socket() as socket:
            follow(socket, *asked)
            told = about_tables(socket, len(asked))
        assert sorted(told, key=lambda one: asked.index(one["table"])) == [
            {"type": "left", "table": table_id} for table_id in asked
        ]
    code = family.lea.post(f"tables/{casual}/watch-link/")["watch_code"]
    with connect(f"{server.socket_url}?watch={code}") as socket:
        follow(socket, of_club)
        assert receive(socket, "error")["code"] == "not_authenticated"


def test_only_those_at_a_running_table_get_the_code_that_leads_back_to_it(server, family):
    table_id = family.start()
    code = family.sam.table(table_id)["rejoin_code"]
    watch_code = family.lea.post(f"tables/{table_id}/watch-link/")["watch_code"]
    assert family.sam.get(f"invites/{code}/")["table_id"] == table_id
    assert Player(server).get(f"watch/{watch_code}/")["rejoin_code"] is None
    assert family.sam.post(f"tables/{table_id}/resign/")["rejoin_code"] is None


def test_a_new_list_replaces_the_old_one_and_a_long_one_is_refused(family):
    old, new = family.start(), family.start()
    with family.ada.socket() as socket:
        follow(socket, old)
        receive(socket, "followed")
        follow(socket, new)
        receive(socket, "followed")
        follow(socket, *map(str, range(101)))
        assert receive(socket, "error")["code"] == "invalid"
        for table_id in old, new:
            play(table_id, family.pair, moves=1)
        assert receive(socket, "followed")["table"]["id"] == new


@pytest.mark.django_db(transaction=True)
def test_a_move_arrives_though_its_push_was_lost_and_the_database_failed_once(guest, monkeypatch):
    lea, sam, ada = map(guest, ("Léa", "Sam", "Ada"))
    club, table = found_club(lea, sam, ada), sit_down(lea, sam)
    Table.objects.update(kind=TableKind.CLUB, club_id=club.id)
    failures, load = [], queries.load_for_reader

    def load_or_fail(*arguments):
        if failures:
            raise failures.pop()
        return load(*arguments)

    monkeypatch.setattr(queries, "load_for_reader", load_or_fail)
    monkeypatch.setattr(following, "RETRY_SECONDS", 0)

    class Socket(asyncio.Queue):
        deliver = asyncio.Queue.put_nowait

        async def next(self):
            return json.loads(await asyncio.wait_for(self.get(), TIMEOUT))

    async def scenario():
        # The site's pushes never reach this pub/sub.
        hub, socket = Hub(asyncio.get_running_loop()), Socket()
        following.Following(socket, hub, KnownSeq(Caller(ada.id, None, "en", None, ada.id)), ada.id).follow(
            [table.id]
        )
        await socket.next()
        moved = await asyncio.to_thread(table.move)
        assert socket.empty()
        failures.append(OperationalError())
        hub.publish([RESYNC_ALL])
        return moved, await socket.next()

    moved, told = asyncio.run(scenario())
    assert [told["table"]["seq"]] == [entry["seq"] for entry in told["entries"]] == [moved["seq"]]
    assert not failures
