"""What Tablée, on its default set-up, loses to idle sockets, to thinking bots and to stored tables."""

import asyncio
from contextlib import asynccontextmanager

import psutil

from tests.services.server import Server
from tools.benchmarks.server import driver, tablee_client
from tools.benchmarks.server.report import figure, heading, verdict

IDLE_SOCKETS = 5000
BOT_TABLES = 20
PINGS = 200


async def in_turns(rounds, measure, *servers):
    """Each server's results, taken in turns so that a drift of the machine weighs on all alike."""
    return zip(*[[await measure(server) for server in servers] for _ in range(rounds)], strict=True)


async def rate(server):
    return (await driver.busy_tables(tablee_client, server)).rate


async def ping_cost(server):
    """The server's processor time, in ms, for the ping of a page that shows a table."""

    async def ping(table):
        for _ in range(PINGS):
            await table.pair[0].ping(table=table.shown["id"], looking=True)

    spent = psutil.Process(server.child.pid).cpu_times
    async with tablee_client.lanes(server, 10, games=1) as lanes:
        before = sum(spent()[:2])
        await asyncio.gather(*(ping(table) for (table,) in lanes))
        return 1000 * (sum(spent()[:2]) - before) / PINGS / len(lanes)


async def idle_sockets(folder, rounds):
    with Server(folder / "bare") as bare, Server(folder / "crowded") as crowded:
        players = await driver.a_few_at_a_time(
            tablee_client.Player.guest(crowded) for _ in range(IDLE_SOCKETS)
        )
        memory = psutil.Process(crowded.child.pid).memory_info
        before = memory().rss
        await driver.a_few_at_a_time(player.connect() for player in players)
        each = (memory().rss - before) / IDLE_SOCKETS / 1000
        without, among = await in_turns(rounds, rate, bare, crowded)
        await driver.a_few_at_a_time(player.ping() for player in players)  # None was dropped meanwhile.
        await driver.a_few_at_a_time(player.close() for player in players)
        pings = [await ping_cost(bare) for _ in range(rounds)]
    heading(f"{IDLE_SOCKETS:,} idle sockets")
    verdict("Memory of each, in kB", each, at_most=50)
    usual = figure("50 busy tables without them", without, "moves/s")
    verdict("Share kept", figure("50 busy tables among them", among, "moves/s") / usual, at_least=0.9)
    figure("Processor time of a ping from a table's page", pings, "ms")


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
