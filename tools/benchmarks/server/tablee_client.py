"""Tablée, as the driver plays it."""

import asyncio
import itertools
import json
import random
import time
from contextlib import asynccontextmanager

from tools.benchmarks.server.driver import Http, a_few_at_a_time, decode, open_socket

# Rate limits are counted as on any site. Each guest claims a home of its own, so that none is reached.
LIMITED = {"TABLEE_RATE_LIMITS": "on", "TABLEE_TRUSTED_PROXIES": "127.0.0.1"}
HOMES = (f"2001:db8:{number:x}::1" for number in itertools.count())


class Player:
    def __init__(self, server, welcome):
        self.server, self.headers = server, {"Authorization": f"Bearer {welcome['token']}"}
        self.http = Http(server.url, self.headers)
        self.socket = None

    @classmethod
    async def guest(cls, server):
        http = Http(server.url, {"X-Forwarded-For": next(HOMES)})
        welcome = await http.call("POST", "/api/v1/guests/", {"name": "Léa", "client": "api"})
        http.close()
        return cls(server, welcome)

    async def get(self, path):
        return await self.http.call("GET", f"/api/v1/{path}")

    async def post(self, path, /, **body):
        return await self.http.call("POST", f"/api/v1/{path}", body)

    async def connect(self):
        self.socket = await open_socket(self.server.socket_url, self.headers)
        await self.receive("ready")

    async def receive(self, kind):
        while (message := decode(await self.socket.recv(decode=False)))["type"] != kind:
            assert message["type"] != "error", message
        return message

    async def close(self):
        self.http.close()
        if self.socket:
            await self.socket.close()


class Table:
    def __init__(self, pair, shown, by_http):
        self.pair, self.shown, self.by_http = pair, shown, by_http

    @property
    def over(self):
        return self.shown["status"] != "playing"

    async def move(self):
        table_id, (seat,) = self.shown["id"], self.shown["waiting_for"]
        mover, rival = self.pair[seat], self.pair[1 - seat]
        move = random.choice([{"type": "score"}, {"type": "steal", "target": 1 - seat}])
        body, sent = {"decision": self.shown["decision"], "move": move}, time.perf_counter()
        if self.by_http:
            await mover.post(f"tables/{table_id}/moves/", **body)
        else:
            await mover.socket.send(json.dumps({"type": "move", "ref": "", "table": table_id, **body}))
        seq = self.shown["seq"] + 1
        while (self.shown["id"], self.shown["seq"]) != (table_id, seq):
            self.shown = (await rival.receive("table"))["table"]
        wait = time.perf_counter() - sent
        await mover.receive("table" if self.by_http else "ack")
        return wait


async def start_game(pair):
    lobby = await pair[0].post("tables/", game="mantis", seats=2)
    return await pair[1].post(f"invites/{lobby['invite_code']}/accept/")


async def new_tables(pair, count, by_http=False):
    return [Table(pair, await start_game(pair), by_http) for _ in range(count)]


@asynccontextmanager
async def lanes(server, count, games, by_http=False):
    async def lane():
        pair = [await Player.guest(server) for _ in range(2)]
        return await new_tables(pair, games, by_http)

    made = await a_few_at_a_time(lane() for _ in range(count))
    players = [player for tables in made for player in tables[0].pair]
    await a_few_at_a_time(player.connect() for player in players)
    try:
        yield made
    finally:
        await asyncio.gather(*(player.close() for player in players))
