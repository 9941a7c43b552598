"""Answers that reach a real server in the same instant."""

import json
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.services.client import Player, receive, start_table
from tests.services.process import TIMEOUT
from tests.services.server import Server


@pytest.fixture(scope="module")
def players(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site"), migrated=True) as server:
        yield [Player.guest(server, name) for name in ("Léa", "Sam", "Noé", "Zoé")]


def by_route(player, table, decision, move, together):
    together.wait(TIMEOUT)
    response = player.ask("POST", f"tables/{table}/moves/", decision=decision, move=move)
    return "played" if response.ok else response.json()["code"]


def by_socket(player, table, decision, move, together):
    with player.socket() as socket:
        receive(socket, "ready")
        together.wait(TIMEOUT)
        socket.send(
            json.dumps({"type": "move", "ref": "mine", "table": table, "decision": decision, "move": move})
        )
        while (reply := json.loads(socket.recv(TIMEOUT))).get("ref") != "mine":
            pass
    return reply.get("code", "played")


def at_once(doors, table, decision, answers):
    """Sends each (player, move) from a thread of its own, and gives how each fared."""
    together = Barrier(len(answers))
    with ThreadPoolExecutor(len(answers)) as pool:
        sent = [
            pool.submit(doors[n % len(doors)], player, table, decision, move, together)
            for n, (player, move) in enumerate(answers)
        ]
    return [one.result() for one in sent]


DOORS = pytest.mark.parametrize(
    "doors", [[by_route], [by_socket], [by_route, by_socket]], ids=["routes", "sockets", "both"]
)


@DOORS
@pytest.mark.parametrize(("mode", "closing"), [("strategy", "reveal"), ("chance", "sides")])
def test_four_answers_in_the_same_instant_all_count(players, doors, mode, closing):
    for _ in range(3):
        table = start_table(*players, game="magot", options={"mode": mode})
        moves = [player.table(table)["legal_moves"][-(seat % 2)] for seat, player in enumerate(players)]

        assert at_once(doors, table, 1, list(zip(players, moves, strict=True))) == ["played"] * 4

        answers = [entry for entry in players[0].log(table) if entry["kind"] == "move"]
        assert sorted((one["decision"], one["seat"]) for one in answers) == [(1, seat) for seat in range(4)]
        assert {one["seat"]: one["move"] for one in answers} == dict(enumerate(moves))
        assert [one["events"] for one in answers[:3]] == [[], [], []]
        told = answers[3]["events"][0]
        assert told["type"] == closing
        shown = told["sides"] if mode == "chance" else [one["card"] for one in told["cards"]]
        assert shown == [move.get("card") or move["side"] for move in moves]
        assert players[0].table(table)["decision"] == 2


@DOORS
def test_of_two_picks_of_one_slot_one_is_refused_and_picks_again(players, doors):
    pair, wanted = players[:2], {"type": "pick", "slot": 7}
    for _ in range(3):
        table = start_table(*pair, game="magot", options={"mode": "chance"})

        fared = at_once(doors, table, 1, [(player, wanted) for player in pair])

        assert sorted(fared) == ["illegal_move", "played"]
        late = fared.index("illegal_move")
        seen = pair[late].table(table)
        assert (seen["decision"], seen["waiting_for"], seen["view"]["picks"][1 - late]) == (1, [late], 7)
        assert [move["slot"] for move in seen["legal_moves"]] == [slot for slot in range(12) if slot != 7]

        pair[late].post(f"tables/{table}/moves/", decision=1, move={"type": "pick", "slot": 3})
        [reveal] = [event for event in pair[0].log(table)[-1]["events"] if event["type"] == "reveal"]
        assert {shown["seat"]: shown["slot"] for shown in reveal["cards"]} == {late: 3, 1 - late: 7}
