"""What people at other tables lose, on the default set-up, while a season of 200 starts."""

import asyncio
import time

from tests.services.server import Server
from tools.benchmarks.server import driver, tablee_client
from tools.benchmarks.server.measuring import compare_waits
from tools.benchmarks.server.report import figure, heading

ENTRANTS = 200
PEOPLES_TABLES = 5
# For each format: its tables, the seconds that people play before it, and games enough for them.
FORMATS = {"season": (4 * ENTRANTS, 6, 48), "night": (ENTRANTS // 4, 0, 6)}


async def club_of(server):
    """Its path, and its members. The first is its organiser."""
    members = await driver.a_few_at_a_time(tablee_client.Player.guest(server) for _ in range(ENTRANTS))
    club = await members[0].post("clubs/", name="Le Cercle")
    accept = f"club-invites/{club['invite_code']}/accept/"
    await driver.a_few_at_a_time(one.post(accept) for one in members[1:])
    return f"clubs/{club['id']}/", members


async def open_tournament(club, members, format):
    made = await members[0].post(f"{club}tournaments/", format=format, game="mantis")
    path = f"tournaments/{made['id']}/"
    await driver.a_few_at_a_time(one.post(f"{path}join/") for one in members)
    return path


async def start(path, organiser):
    """The seconds until its last table is made, which is when its round's notice is."""
    began = time.perf_counter()
    await organiser.post(f"{path}start/")
    await organiser.receive("notice")
    return time.perf_counter() - began


async def play_during(lanes, job):
    """People's moves while the job lasts, and what it returns."""
    waits = []

    async def run(games):
        for table in games:
            while not table.over:
                waits.append(await table.move())
                if task.done():
                    return
                await asyncio.sleep(driver.PAUSE)
        raise RuntimeError("People ran out of games.")

    task = asyncio.create_task(job)
    await asyncio.gather(task, *map(run, lanes))
    return driver.Round(0, waits), task.result()


async def measure(server, club, members, format):
    tables, seconds_alone, games = FORMATS[format]
    path = await open_tournament(club, members, format)
    async with tablee_client.lanes(server, PEOPLES_TABLES, games) as lanes:
        await driver.a_few_at_a_time(one.connect() for one in members)
        alone, _ = await play_during(lanes, asyncio.sleep(seconds_alone))
        beside, seconds = await play_during(lanes, start(path, members[0]))
        await driver.a_few_at_a_time(one.socket.close() for one in members)
    last = await members[0].get(f"{path}tables/?offset={tables - 1}")
    assert [table["status"] for table in last["results"]] == ["playing"], last
    return alone, beside, seconds


async def compare(folder, rounds):
    with Server(folder, migrated=True) as server:
        club, members = await club_of(server)
        seasons = [await measure(server, club, members, "season") for _ in range(rounds)]
        _, at_night, night_seconds = await measure(server, club, members, "night")
    alone, beside, seconds = zip(*seasons, strict=True)
    heading(f"People at {PEOPLES_TABLES} tables that pause, while a season of {ENTRANTS} starts")
    figure(f"Until its {4 * ENTRANTS} tables are made", seconds, "s")
    compare_waits(alone, beside, "the start", at_most=2)
    heading(f"The same, while a night of {ENTRANTS} starts")
    figure(f"Until its {ENTRANTS // 4} tables are made", [night_seconds], "s")
    figure("The slowest of people's moves", [1000 * max(at_night.waits)], "ms")
