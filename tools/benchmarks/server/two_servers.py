"""Two servers on one PostgreSQL and one Redis: what each receives from Redis, and what a move costs them."""

import asyncio
import re
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

from tests.services.server import Server
from tests.services.stores import Postgres, Redis
from tools.benchmarks.server import driver, tablee_client
from tools.benchmarks.server.measuring import processor_seconds
from tools.benchmarks.server.report import figure, heading, verdict

ALL_SERVERS = b"all"  # The group of the heartbeats.
PUBLISHED = re.compile(rb"\$7\r\nmessage\r\n\$\d+\r\n[^\r]*?__group__([^\r]*)\r\n")
# Which of a table's two seats are on the second server, for even and for odd tables.
LAYOUTS = {
    "One server": ([], []),
    "Two, rivals on the same": ([], [0, 1]),
    "Two, rivals apart": ([0], [1]),
}


@asynccontextmanager
async def relay_to(redis):
    """Gives an address for Redis, and for each connection to it, all that Redis has sent."""
    received = defaultdict(bytearray)

    async def pass_on(reader, writer, copy):
        with suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                copy += data
                writer.write(data)
        writer.close()

    async def relay(reader, writer):
        from_redis, to_redis = await asyncio.open_connection("127.0.0.1", urlsplit(redis.url).port)
        await asyncio.gather(
            pass_on(reader, to_redis, bytearray()), pass_on(from_redis, writer, received[writer])
        )

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as listener:
        yield f"redis://127.0.0.1:{listener.sockets[0].getsockname()[1]}/0", received


async def move_to(server, players):
    async def move(player):
        await player.socket.close()
        player.server = server
        await player.connect()

    await driver.a_few_at_a_time(map(move, players))


async def count_received(first, second, received):
    """One of the second server's players has a rival on the first, which shows that the count works."""
    async with tablee_client.lanes(first, 20, games=4) as lanes:
        busy, waiting = lanes[:10], lanes[10:]
        visitor = busy[0][0].pair[1]
        await move_to(second, [visitor, *(player for lane in waiting for player in lane[0].pair)])
        visitor_id = (await visitor.get("me/"))["id"].encode()
        for copy in received.values():
            copy.clear()
        played = await driver.play(busy, seconds=2)
        groups = Counter(group for copy in received.values() for group in PUBLISHED.findall(copy))
    own, heartbeats = groups.pop(visitor_id, 0), groups.pop(ALL_SERVERS, 0)
    heading("What a second server receives from Redis, while one of its players and 19 of the first's play")
    figure("Moves", [len(played.waits)], "")
    figure("Heartbeats", [heartbeats], "")
    verdict("Messages for its own player", own, at_least=1)
    verdict("Messages for players who are not on it", groups.total(), at_most=0)


async def play_on(layout, first, second):
    """The moves a second, and each server's processor time for a move of the site's, in ms."""
    async with tablee_client.lanes(first, 50, games=2) as lanes:
        await move_to(second, [lane[0].pair[seat] for n, lane in enumerate(lanes) for seat in layout[n % 2]])
        before = [processor_seconds(server) for server in (first, second)]
        played = await driver.play(lanes, seconds=2)
        spent = [processor_seconds(one) - had for one, had in zip((first, second), before, strict=True)]
    return played.rate, 1000 * max(spent) / len(played.waits)


async def compare(folder, rounds):
    with Postgres(durable=True) as postgres, Redis(folder) as redis:
        site = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
        with Server(folder / "first", **site) as first:
            async with relay_to(redis) as (address, received):
                relayed = Server(folder / "relayed", **site | {"REDIS_URL": address})
                try:
                    await asyncio.to_thread(relayed.start)  # The relay must run meanwhile.
                    await count_received(first, relayed, received)
                finally:
                    await asyncio.to_thread(relayed.stop)
            with Server(folder / "second", **site) as second:
                results = defaultdict(list)
                for _ in range(rounds):
                    for name, layout in LAYOUTS.items():
                        results[name].append(await play_on(layout, first, second))
    heading("50 busy tables. The servers, the stores and the driver share this machine's cores")
    for name, played in results.items():
        figure(name, [rate for rate, _ in played], "moves/s")
    heading("The busier server's processor time, for each move of the site")
    alone, *_ = costs = [figure(name, [cost for _, cost in played], "ms") for name, played in results.items()]
    verdict("Capacity of two with a core each, against one, at worst", alone / max(costs[1:]), at_least=1)
