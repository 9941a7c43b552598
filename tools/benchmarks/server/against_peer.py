"""Tablée and boardgame.io, in turns."""

from collections import defaultdict
from contextlib import ExitStack

from websockets import ConnectionClosed

from tests.services.server import Server, Worker
from tests.services.stores import Postgres, Redis
from tools.benchmarks.server import driver, peer_client, tablee_client
from tools.benchmarks.server.report import figure, heading, verdict

DEFAULT, LARGE, PEER = "Tablée, default", "Tablée, PostgreSQL and Redis", "boardgame.io, PostgreSQL"


async def busy_tables(name, side, server):
    """boardgame.io sometimes dies under this load. It is then given the round again."""
    try:
        return await driver.busy_tables(side, server)
    except ConnectionClosed:
        if side is tablee_client:
            raise
        print(f"{name} dropped its sockets, and starts again:\n{server.log[-600:]}")
        await driver.one_table(side, server.restart())
        return await driver.busy_tables(side, server)


async def compare(folder, rounds, *, briefly=False):
    with ExitStack() as stack:
        start = stack.enter_context
        postgres = start(Postgres(durable=True))
        large = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": start(Redis(folder)).url}
        default = start(Server(folder / "default", migrated=True, **tablee_client.LIMITED))
        contenders = {
            DEFAULT: (tablee_client, default),
            LARGE: (tablee_client, start(Server(folder / "large", **large, **tablee_client.LIMITED))),
            PEER: (peer_client, start(peer_client.Peer(folder, postgres.new_database()))),
        }
        start(Worker(folder / "large", **large))
        if not briefly:
            for name, store in [("flat files, never synced", str(folder / "flat")), ("in memory", "memory")]:
                contenders[f"boardgame.io, {name}"] = peer_client, start(peer_client.Peer(folder, store))
        busy, alone, by_http = defaultdict(list), defaultdict(list), []
        for side, server in contenders.values():
            await driver.one_table(side, server)  # Warms it up.
        for number in range(rounds):
            print(f"Round {number + 1} of {rounds}", flush=True)
            # The figures that are compared are taken close together, because the machine's speed drifts.
            if not briefly:
                by_http.append(await driver.busy_tables(*contenders[DEFAULT], by_http=True))
            for name, (side, server) in contenders.items():
                busy[name].append(await busy_tables(name, side, server))
            for name, (side, server) in contenders.items():
                alone[name].append(await driver.one_table(side, server, driver.PAUSE))

    heading("50 busy tables over the socket")
    rates = {name: figure(name, [one.rate for one in played], "moves/s") for name, played in busy.items()}
    verdict("Default, against boardgame.io on PostgreSQL", rates[DEFAULT] / rates[PEER], at_least=5)
    verdict("PostgreSQL and Redis, against it", rates[LARGE] / rates[PEER], at_least=3)

    heading("A move to the rival's push, one table that pauses between moves, p50")
    waits = {name: figure(name, [one.wait(50) for one in played], "ms") for name, played in alone.items()}
    verdict("Default, against boardgame.io on PostgreSQL", waits[DEFAULT] / waits[PEER], at_most=0.9)
    verdict("PostgreSQL and Redis, against it", waits[LARGE] / waits[PEER], at_most=1.5)

    if by_http:
        heading("50 busy tables over HTTP, default set-up (any error stops the run)")
        rate = figure("Moves", [one.rate for one in by_http], "moves/s")
        verdict("Against the socket", rate / rates[DEFAULT], at_least=0.5)
        http = figure("p99 over HTTP", [one.wait(99) for one in by_http], "ms")
        socket = figure("p99 over the socket", [one.wait(99) for one in busy[DEFAULT]], "ms")
        verdict("Against the socket", http / socket, at_most=3)


async def compare_briefly(folder, _rounds):
    """One round of the three servers that have targets, in about a minute."""
    await compare(folder, 1, briefly=True)
