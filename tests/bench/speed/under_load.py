"""What Tablée, on its default set-up, loses to idle sockets, to thinking bots and to stored tables."""

import asyncio
import subprocess
import sys
import time
from contextlib import asynccontextmanager
from statistics import median

import psutil

from tests.bench.speed import driver, ours
from tests.bench.speed.report import figure, heading, verdict
from tests.services.server import Server

IDLE_SOCKETS = 5000
BOT_TABLES = 20


async def in_turns(rounds, measure, *servers):
    """Each server's results, taken in turns so that a drift of the machine weighs on all alike."""
    return zip(*[[await measure(server) for server in servers] for _ in range(rounds)], strict=True)


async def rate(server):
    return (await driver.busy_tables(ours, server)).rate


async def idle_sockets(folder, rounds):
    with Server(folder / "bare") as bare, Server(folder / "crowded") as crowded:
        players = await driver.a_few_at_a_time(ours.Player.guest(crowded) for _ in range(IDLE_SOCKETS))
        memory = psutil.Process(crowded.child.pid).memory_info
        before = memory().rss
        await driver.a_few_at_a_time(player.connect() for player in players)
        each = (memory().rss - before) / IDLE_SOCKETS / 1000
        without, among = await in_turns(rounds, rate, bare, crowded)
        await driver.a_few_at_a_time(player.ping() for player in players)  # None was dropped meanwhile.
        await driver.a_few_at_a_time(player.close() for player in players)
    heading(f"{IDLE_SOCKETS:,} idle sockets")
    verdict("Memory of each, in kB", each, at_most=50)
    usual = figure("50 busy tables without them", without, "moves/s")
    verdict("Share kept", figure("50 busy tables among them", among, "moves/s") / usual, at_least=0.9)


@asynccontextmanager
async def bots_and_reviews(server, done):
    """At each table, hard bots play game after game, and the host asks for the review of each."""

    async def host_games():
        host = await ours.Player.guest(server)
        await host.connect()
        try:
            while True:
                table = await host.post("tables/", game="mantis", seats=2, host_plays=False)
                for _ in range(2):
                    await host.post(f"tables/{table['id']}/bots/", level="hard")
                while not (await host.hear("table"))["table"]["result"]:
                    done["bots' moves"] += 1
                await host.post(f"tables/{table['id']}/review/")
        finally:
            await host.close()

    hosts = [asyncio.create_task(host_games()) for _ in range(BOT_TABLES)]
    yield
    for host in hosts:
        host.cancel()
    for ending in await asyncio.gather(*hosts, return_exceptions=True):
        assert isinstance(ending, asyncio.CancelledError), ending
