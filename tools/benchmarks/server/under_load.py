"""What Tablée, on its default set-up, loses to thinking bots."""

import asyncio
from contextlib import asynccontextmanager

from tests.services.server import Server
from tools.benchmarks.server import driver, tablee_client
from tools.benchmarks.server.report import figure, heading, verdict

BOT_TABLES = 20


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
async def bots_and_reviews(server):
    async with tablee_client.lanes(server, BOT_TABLES, games=1) as lanes:
        reviews = [(table.pair[0], f"tables/{table.shown['id']}/review/") for (table,) in lanes]
        for lane in lanes:
            await driver.play([lane], seconds=60)
        moves = []
        hosts = [asyncio.create_task(host_bots(server, moves)) for _ in range(BOT_TABLES)]
        while len(set(moves)) < BOT_TABLES:
            await asyncio.sleep(0.1)
        for player, path in reviews:
            await player.post(path)
        moves.clear()
        yield moves
        assert (await player.get(path))["status"] == "pending", "The reviews ended before the round did."
        for host in hosts:
            host.cancel()
        for ending in await asyncio.gather(*hosts, return_exceptions=True):
            assert isinstance(ending, asyncio.CancelledError), ending


async def thinking_bots(folder, rounds):
    for people, tables, pause in [("50 busy tables", 50, 0), ("5 tables that pause", 5, driver.PAUSE)]:
        alone, beside, thought = [], [], []
        for number in range(rounds):
            with Server(folder / f"{tables}-{number}", TABLEE_BOT_DELAY=1) as server:
                await driver.one_table(tablee_client, server)
                async with tablee_client.lanes(server, tables, games=4) as lanes:
                    alone.append((await driver.play(lanes, 4, pause)).wait(99))
                async with (
                    tablee_client.lanes(server, tables, games=4) as lanes,
                    bots_and_reviews(server) as moves,
                ):
                    played = await driver.play(lanes, 4, pause)
                    beside.append(played.wait(99))
                    thought.append(len(moves) / played.seconds)
        heading(f"People's p99 at {people}, beside hard bots and reviews at {BOT_TABLES} tables")
        figure("Bots' moves", thought, "moves/s")
        usual = figure("With no bots", alone, "ms")
        verdict("Ratio", figure("With bots", beside, "ms") / usual, at_most=2)
