"""What Tablée, on its default set-up, loses to the tables that it stores."""

import subprocess
import sys
import time
from statistics import median

from tests.services.server import Server
from tools.benchmarks.server import driver, tablee_client
from tools.benchmarks.server.measuring import in_turns, rate
from tools.benchmarks.server.report import figure, heading, verdict


def run_stocking(server, *arguments):
    command = [sys.executable, "-m", "tools.benchmarks.server.stocking", *map(str, arguments)]
    env = server.env | {"DJANGO_SETTINGS_MODULE": "config.settings"}
    return subprocess.run(command, env=env, check=True, stdout=subprocess.PIPE, text=True).stdout


def stock(server, *arguments):
    """Gives the figures that it prints."""
    return [float(line) for line in run_stocking(server, *arguments).split()]


async def regular(server, tables):
    pair = [await tablee_client.Player.guest(server) for _ in range(2)]
    return await tablee_client.new_tables(pair, tables)


async def own_moves(tables):
    """The p50 of a regular's moves in four games, which new ones then replace."""
    pair = tables[0].pair
    for player in pair:
        await player.connect()
    played = await driver.play([[tables.pop(0) for _ in range(4)]], seconds=10)
    for player in pair:
        await player.socket.close()
    tables += await tablee_client.new_tables(pair, 4)
    return played.wait(50)


async def home_list(tables):
    player, times = tables[0].pair[0], []
    for _ in range(100):
        began = time.perf_counter()
        await player.get("tables/")
        times.append(1000 * (time.perf_counter() - began))
    return median(times)


async def compare(folder, rounds):
    small, large = Server(folder / "small", migrated=True), Server(folder / "large", migrated=True)
    stock(small, "fill", 10_000)
    stock(large, "fill", 100_000)
    sweeps = stock(large, "sweep", rounds)
    with small, large:
        few, many = await in_turns(rounds, rate, small, large)
        regulars = await regular(small, 20), await regular(large, 200)
        lists = await in_turns(rounds, home_list, *regulars)
        moves = await in_turns(rounds, own_moves, *regulars)
        bursts = stock(large, "due", 1000, rounds)
    heading("10,000 running tables, then 100,000")
    usual = figure("50 busy tables among 10,000", few, "moves/s")
    verdict("Time of a move", usual / figure("50 busy tables among 100,000", many, "moves/s"), at_most=1.2)
    for what, times in [("Home list's first page", lists), ("A move", moves)]:
        usual = figure(f"{what}: 20 tables of 10,000", next(times), "ms")
        verdict("Ratio", figure("200 tables of 100,000", next(times), "ms") / usual, at_most=1.2)
    heading("The clock, with 100,000 running tables")
    verdict("In ms", figure("An idle sweep", sweeps, "ms"), at_most=10)
    verdict("In seconds", figure("1,000 deadlines at one instant, until the last", bursts, "s"), at_most=10)
