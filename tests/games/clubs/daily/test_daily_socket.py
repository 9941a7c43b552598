import json

from tests.services.client import Player, next_turn, receive
from tests.services.process import TIMEOUT
from tests.services.server import Server
from tests.time_zones import far_from_midnight


def move(player, table_id):
    _, table = next_turn(table_id, [player])
    player.post(f"tables/{table_id}/moves/", decision=table["decision"], move={"type": "score"})


def until_pong(socket, table_id):
    socket.send(json.dumps({"type": "ping", "table": table_id}))
    heard = []
    while (message := json.loads(socket.recv(TIMEOUT)))["type"] != "pong":
        heard.append(message)
    return heard, message


def test_a_socket_tells_nothing_of_a_game_until_i_have_finished_mine(tmp_path):
    with Server(tmp_path, migrated=True) as server:
        members = lea, sam, noe = [Player.guest(server, name) for name in ("Léa", "Sam", "Noé")]
        club = lea.post("clubs/", name="Les Martin", time_zone=far_from_midnight())
        path, follow = f"clubs/{club['id']}/daily/", {"type": "follow"}
        for member in members:
            member.post(f"club-invites/{club['invite_code']}/accept/")
        his, running = (one.post(path) for one in (sam, noe))

        with lea.socket() as socket:
            receive(socket, "ready")
            socket.send(json.dumps(follow | {"tables": [his["id"]]}))
            receive(socket, "left")
            move(sam, his["id"])
            sam.post(f"tables/{his['id']}/resign/")
            assert receive(socket, "club") == {"type": "club", "club": club["id"]}
            socket.send(json.dumps(follow | {"tables": [his["id"]]}))
            receive(socket, "left")
            heard, pong = until_pong(socket, his["id"])
            assert ({message["type"] for message in heard} - {"club", "ack"}, "seq" in pong) == (set(), False)

            lea.post(f"tables/{lea.post(path)['id']}/resign/")
            socket.send(json.dumps(follow | {"tables": [his["id"], running["id"]]}))
            shown = receive(socket, "followed")["table"]
            assert (shown["id"], shown["seed"], "seq" in until_pong(socket, his["id"])[1]) == (
                his["id"],
                None,
                True,
            )
