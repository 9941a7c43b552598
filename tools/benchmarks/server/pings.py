"""The processor time of a ping from a table's page, against a bare ping, on both set-ups.

Four servers are measured in the same seconds. Each client pings every 4 s, so that what a server does by
the clock for a table's page is counted too: renewing its presence, and checking its table.
"""

import asyncio
from contextlib import AsyncExitStack

from tests.services.server import Server
from tests.services.stores import Postgres, Redis
from tools.benchmarks.server import crowd
from tools.benchmarks.server.measuring import processor_seconds
from tools.benchmarks.server.report import figure, heading, verdict

PAGES = 1000  # Fewer would be lost in what a server does at rest.
SECONDS_BETWEEN_PINGS = 4
ROUND_SECONDS = 2 * SECONDS_BETWEEN_PINGS  # Presence is renewed at every second ping.


async def rates_of(counters, seconds):
    before = [count() for count in counters]
    await asyncio.sleep(seconds)
    return [(count() - had) / seconds for count, had in zip(counters, before, strict=True)]


async def compare(folder, rounds):
    async with AsyncExitStack() as stack:
        start = stack.enter_context
        stores = postgres, redis = start(Postgres()), start(Redis(folder))
        large = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
        # For each set-up, one server for bare pings, and one for tables' that is charged the stores' time.
        servers = [start(Server(folder / f"default-{number}", migrated=True)) for number in range(2)]
        servers += [start(Server(folder / f"large-{number}", **large)) for number in range(2)]
        players = [crowd.seat_players(server, PAGES) for server in servers]
        charged = [[server] for server in servers[:3]] + [[servers[3], *stores]]
        times = [lambda each=each: processor_seconds(*each) for each in charged]
        at_rest = await rates_of(times, ROUND_SECONDS)
        crowds = [
            await stack.enter_async_context(crowd.open_pages(*each))
            for each in zip(servers, players, strict=True)
        ]
        pongs = [lambda pages=pages: sum(page.pongs for page in pages) for pages in crowds]
        for pages, at_table in zip(crowds, [False, True] * 2, strict=True):
            for number, page in enumerate(pages):
                where = {"table": page.table_id, "looking": True} if at_table else {}
                page.keep_pinging(SECONDS_BETWEEN_PINGS * number / PAGES, SECONDS_BETWEEN_PINGS, **where)
        await asyncio.sleep(SECONDS_BETWEEN_PINGS)  # Each page has now said that it looks.
        measured = [await rates_of(times + pongs, ROUND_SECONDS) for _ in range(rounds)]
        assert all(page.pongs_with_seq == page.pongs > 1 for pages in crowds[1::2] for page in pages)
    costs = [
        [1e6 * (one[n] - at_rest[n]) / one[len(times) + n] for one in measured] for n in range(len(times))
    ]
    for name, (bare, at_table) in {"default set-up": costs[:2], "PostgreSQL and Redis": costs[2:]}.items():
        heading(f"Processor time of a ping, {name}")
        usual = figure("A bare ping", bare, "µs")
        verdict("Ratio", figure("A ping from a table's page", at_table, "µs") / usual, at_most=1.5)
