"""No byte tells an open choice.

One site is copied into two. A player chooses differently on each, and all that reaches anyone else must be
the same on both, but for the time of day. That catches a leak in any field, whatever it is called.
"""

import json
import re
import shutil
from contextlib import ExitStack

import pytest
from websockets.sync.client import connect

from tests.services.client import Player, receive, start_table
from tests.services.process import TIMEOUT
from tests.services.server import Server

MODES = ("strategy", "chance")
SITE = {"TABLEE_PUBLIC_URL": "http://tablee.test"}
TIME = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+(Z|\+00:00)")
GUESSES = [
    *({"type": "play", "card": card} for card in ("needle", "leaf", "stone", "ace")),
    *({"type": "side", "side": side} for side in ("black", "white")),
]


class Twin:
    """One copy of the site: a table for three, and whoever holds its watch link."""

    def __init__(self, server, players, table, code):
        self.chooser, self.rival, self.last = (player.on(server) for player in players)
        self.watcher, self.table, self.code = Player(server), table, code

    def routes(self):
        """Every GET of the schema that is about this table, or needs no argument."""
        paths = self.watcher.get("schema/?format=json")["paths"]
        filled = (
            path.removeprefix("/api/v1/")
            .replace("tables/{id}", f"tables/{self.table}")
            .replace("watch/{code}", f"watch/{self.code}")
            for path, methods in paths.items()
            if "get" in methods
        )
        return [path for path in filled if "{" not in path]

    def read_by(self, player):
        asked = [("GET", path, {}) for path in self.routes()]
        asked += [
            ("GET", f"tables/{self.table}/{part}?seat=0", {}) for part in ("", "log/", "replay/", "orders/")
        ]
        # Were a guess at the chooser's move taken for a retry, its answer would differ from the others'.
        asked += [
            ("POST", f"tables/{self.table}/moves/", {"decision": 1, "seat": 0, "move": move})
            for move in (GUESSES if player is not self.chooser else [])
        ]
        answers = {
            f"{method} {path} {body}": player.ask(method, path, **body) for method, path, body in asked
        }
        return {request: f"{one.status_code} {TIME.sub('', one.text)}" for request, one in answers.items()}

    def heard_while_choosing(self, choice):
        """What the rival's and the watcher's sockets hear as the choice is made, and as they guess at it."""
        by_link = f"{self.watcher.server.socket_url}?watch={self.code}"
        with self.rival.socket() as seated, connect(by_link, open_timeout=TIMEOUT) as watching:
            receive(seated, "ready")
            receive(watching, "ready")
            self.chooser.post(f"tables/{self.table}/moves/", decision=1, move=choice)
            heard = [self._until(socket, '"entries"') for socket in (seated, watching)]
            for move in GUESSES:
                guess = {"type": "move", "ref": "guess", "table": self.table, "decision": 1, "seat": 0}
                seated.send(json.dumps(guess | {"move": move}))
                heard.append(self._until(seated, '"guess"'))
        return heard

    @staticmethod
    def _until(socket, mark):
        """Messages with only a type say "fetch again", and come when they will."""
        heard = []
        while not heard or mark not in heard[-1]:
            if len(json.loads(message := socket.recv(TIMEOUT))) > 1:
                heard.append(TIME.sub("", message))
        return heard


def table_with_a_choice(server, mode):
    """A hand may hold one object only, and then there is nothing to keep secret."""
    players = [Player.guest(server, name) for name in ("Léa", "Sam", "Noé")]
    while True:
        table = start_table(*players, game="magot", options={"mode": mode}, turn_seconds=None)
        if len(players[0].table(table)["legal_moves"]) > 1:
            players[0].post(f"tables/{table}/watch-link/")
            return players, table, players[0].table(table)["watch_code"]


@pytest.fixture(scope="module")
def twins(tmp_path_factory):
    first = Server(tmp_path_factory.mktemp("first"), migrated=True, **SITE)
    second = Server(tmp_path_factory.mktemp("second"), **SITE)
    with first:
        tables = {mode: table_with_a_choice(first, mode) for mode in MODES}
        first.stop()
    shutil.copytree(first.data, second.data)
    with ExitStack() as running:
        servers = [running.enter_context(server) for server in (first, second)]
        yield {mode: [Twin(server, *tables[mode]) for server in servers] for mode in MODES}


@pytest.mark.parametrize("mode", MODES)
def test_no_byte_tells_an_open_choice(twins, mode):
    one, other = twins[mode]
    table = one.table
    choices = one.chooser.table(table)["legal_moves"][:2]

    heard = [twin.heard_while_choosing(choice) for twin, choice in zip(twins[mode], choices, strict=True)]
    assert heard[0] == heard[1]
    assert json.loads(heard[0][0][-1])["table"]["waiting_for"] == [1, 2]

    read = one.read_by(one.rival)
    assert read == other.read_by(other.rival)
    assert one.read_by(one.watcher) == other.read_by(other.watcher)
    for path in (f"tables/{table}/", f"tables/{table}/log/", f"tables/{table}/replay/", "me/export/"):
        assert read[f"GET {path} {{}}"].startswith("200")

    # The comparison does see a choice where it may be seen: by its maker, then by all once all have chosen.
    assert one.read_by(one.chooser) != other.read_by(other.chooser)
    for twin in twins[mode]:
        for player in (twin.rival, twin.last):
            player.post(f"tables/{table}/moves/", decision=1, move=player.table(table)["legal_moves"][0])
    assert [twin.rival.log(table)[1]["move"] for twin in twins[mode]] == choices
    assert one.read_by(one.watcher) != other.read_by(other.watcher)
