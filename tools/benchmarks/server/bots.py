"""What people lose, on the default set-up, while hard bots play and games are reviewed."""

import asyncio
import time
from contextlib import asynccontextmanager

from tests.services.server import Server
from tools.benchmarks.server import driver, tablee_client
from tools.benchmarks.server.measuring import compare_waits
from tools.benchmarks.server.report import figure, heading

BOT_TABLES = REVIEWS = 20
SECONDS = 4
QUIET, BUSY = "5 tables that pause", "50 busy tables"
# For each: its tables, their pause, and games enough for SECONDS.
PEOPLE = {QUIET: (5, driver.PAUSE, 6), BUSY: (50, 0, 4)}
TARGETS = {QUIET: 1.3, BUSY: 2}


async def host_bots(server, moves):
    """Hard bots play one game after another, at a full table, where they think longest."""
    host = await tablee_client.Player.guest(server)
    await host.connect()
    try:
        while True:
            table = await host.post("tables/", game="mantis", seats=6, host_plays=False)
            for _ in range(6):
                await host.post(f"tables/{table['id']}/bots/", level="hard")
            while not (shown := (await host.receive("table"))["table"])["result"]:
                if shown["status"] == "playing" and shown["decision"] > 1:
                    moves.append(shown["id"])
    finally:
        await host.close()


@asynccontextmanager
async def bots_playing(server):
    """Gives a list that grows at each of their moves."""
    moves = []
    hosts = [asyncio.create_task(host_bots(server, moves)) for _ in range(BOT_TABLES)]
    while len(set(moves)) < BOT_TABLES:
        await asyncio.sleep(0.1)
    yield moves
    for host in hosts:
        host.cancel()
    for ending in await asyncio.gather(*hosts, return_exceptions=True):
        assert isinstance(ending, asyncio.CancelledError), ending


async def finished_games(server, count):
    """For each, a player who may ask for its review, and the path."""
    async with tablee_client.lanes(server, count, games=1) as lanes:
        await asyncio.gather(*(driver.play([lane], seconds=60) for lane in lanes))
    for (table,) in lanes:
        table.pair[0].http.used = 0  # Its connection is closed.
    return [(table.pair[0], f"tables/{table.shown['id']}/review/") for (table,) in lanes]


class Results:
    def __init__(self):
        self.alone, self.beside, self.bots_moves, self.reviews = [], [], [], []

    async def add_alone(self, server, tables, pause, games):
        async with tablee_client.lanes(server, tables, games) as lanes:
            self.alone.append(await driver.play(lanes, SECONDS, pause))

    async def add_beside(self, server, tables, pause, games, moves):
        reviews = await finished_games(server, REVIEWS)
        async with tablee_client.lanes(server, tables, games) as lanes:
            await asyncio.gather(*(player.post(path) for player, path in reviews))
            moves.clear()
            began = time.perf_counter()
            self.beside.append(await driver.play(lanes, SECONDS, pause))
            self.bots_moves.append(len(moves) / (time.perf_counter() - began))
            states = await asyncio.gather(*(player.get(path) for player, path in reviews))
        self.reviews.append(sum(one["status"] == "ready" for one in states))
        for player, path in reviews:
            while (status := (await player.get(path))["status"]) == "pending":
                await asyncio.sleep(0.1)
            assert status == "ready", status
            await player.close()


async def compare(folder, rounds):
    results = {name: Results() for name in PEOPLE}
    for number in range(rounds):
        # Busy tables make thousands of moves in one spell, and take long to set up.
        spells = [QUIET, QUIET, BUSY] if number == 0 else [QUIET, QUIET]
        with Server(folder / str(number), migrated=True, TABLEE_BOT_DELAY=1) as server:
            await finished_games(server, REVIEWS)  # To warm it up.
            for name in reversed(spells):
                await results[name].add_alone(server, *PEOPLE[name])
            async with bots_playing(server) as moves:
                for name in spells:
                    await results[name].add_beside(server, *PEOPLE[name], moves)
    for name, result in results.items():
        heading(f"People at {name}, beside hard bots and reviews at {BOT_TABLES} tables")
        figure("Bots' moves", result.bots_moves, "moves/s")
        figure(f"Reviews written within the {SECONDS} s", result.reviews, f"of {REVIEWS}")
        compare_waits(result.alone, result.beside, "bots", at_most=TARGETS[name])
