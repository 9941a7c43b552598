"""Players of a real server, through its public API alone."""

import json
import random

import requests
from websockets.sync.client import connect

from tests.services.process import TIMEOUT, wait_until


class Player:
    def __init__(self, server, token=None, player_id=None):
        self.server, self.token, self.id = server, token, player_id
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    @classmethod
    def guest(cls, server, name="Léa"):
        welcome = cls(server).post("guests/", name=name, client="api")
        return cls(server, welcome["token"], welcome["player"]["id"])

    def on(self, server):
        return Player(server, self.token, self.id)

    def ask(self, method, path, /, **body):
        address = path if path.startswith("http") else f"{self.server.url}/api/v1/{path}"
        return requests.request(method, address, json=body or None, headers=self.headers, timeout=TIMEOUT)

    def call(self, method, path, /, **body):
        response = self.ask(method, path, **body)
        assert response.ok, f"{method} {path}: {response.status_code} {response.text}"
        return response.json() if response.content else None

    def get(self, path):
        return self.call("GET", path)

    def post(self, path, /, **body):
        return self.call("POST", path, **body)

    def table(self, table_id):
        return self.get(f"tables/{table_id}/")

    def log(self, table_id):
        entries, page = [], {"next": f"tables/{table_id}/log/"}
        while page["next"]:
            page = self.get(page["next"])
            entries += page["results"]
        return entries

    def socket(self, **options):
        return connect(
            self.server.socket_url, additional_headers=self.headers, open_timeout=TIMEOUT, **options
        )


def receive(socket, kind):
    """The next message of that type."""
    while (message := json.loads(socket.recv(TIMEOUT)))["type"] != kind:
        pass
    return message


def start_table(host, *others, game="mantis", bots=0, level="medium", **settings):
    """Returns its id."""
    table = host.post("tables/", game=game, seats=1 + len(others) + bots, **settings)
    for player in others:
        player.post(f"invites/{table['invite_code']}/accept/")
    for _ in range(bots):
        host.post(f"tables/{table['id']}/bots/", level=level)
    return table["id"]


def next_turn(table_id, players):
    """Waits until one of them is asked or the game is over, and returns that player with their table."""

    def found():
        copies = ((player, player.table(table_id)) for player in players)
        return next((pair for pair in copies if pair[1]["legal_moves"] or pair[1]["result"]), None)

    return wait_until(found, "a turn")


def play(table_id, players, moves=10_000, seed=0):
    """Plays that many moves or to the end, and returns the table as last seen."""
    chance = random.Random(seed)
    for _ in range(moves):
        player, table = next_turn(table_id, players)
        if table["result"]:
            break
        move = chance.choice(table["legal_moves"])
        response = player.ask("POST", f"tables/{table_id}/moves/", decision=table["decision"], move=move)
        assert response.status_code in {200, 422}, response.text  # A bot may have just picked the same slot.
    return players[0].table(table_id)


def health(server):
    return requests.get(f"{server.url}/healthz", timeout=TIMEOUT)
