import json

from websockets.sync.client import connect

from tests.games.seating import names
from tests.services.client import Player, play, receive, start_table
from tests.services.server import Server

RUDE = "CALL ME 0600000000"


def test_a_watch_link_that_she_follows_live_shows_him_as_he_was(tmp_path):
    with Server(tmp_path, migrated=True) as server:
        alice, bruno, carol = (Player.guest(server, name) for name in ("Alice", "Bruno", "Carol"))
        table_id = start_table(bruno, carol)
        code = bruno.post(f"tables/{table_id}/watch-link/")["watch_code"]
        with (
            alice.socket() as hers,
            connect(f"{server.socket_url}?watch={code}", additional_headers=alice.headers) as by_address,
            connect(f"{server.socket_url}?watch={code}") as anyones,
        ):
            hers.send(json.dumps({"type": "watch", "code": code}))
            receive(hers, "ack")
            for socket in (by_address, anyones):
                receive(socket, "ready")
            alice.post("blocks/", player_id=bruno.id)
            bruno.call("PATCH", "me/", name=RUDE)
            seq = play(table_id, [bruno, carol], moves=3)["seq"]
            for socket, name in [(hers, "Bruno"), (by_address, "Bruno"), (anyones, RUDE)]:
                told = [receive(socket, "watched") for _ in range(3)]
                assert [(one["entries"][0]["seq"], names(one["table"])) for one in told] == [
                    (seq - back, [name, "Carol"]) for back in (2, 1, 0)
                ]
