"""Keeps a number of tables in play, and kills the site's processes under them."""

import asyncio
import time
from itertools import count
from random import Random

import aiohttp

from tests.chaos.client import SECONDS_FOR_AN_ANSWER, SharedState
from tests.chaos.table import PlayedTable

SECONDS_WITHOUT_A_MOVE = 120


class ChaosRun:
    """The seed fixes the order of the victims and the players' choices, not how processes interleave."""

    def __init__(self, site, *, tables, kills, seed, longest_pause, report=lambda line: None):
        self.site, self.tables, self.kills, self.report = site, tables, kills, report
        self.seed, self.longest_pause = seed, longest_pause
        self.played, self.numbers = [], count()
        self.is_over = False

    async def keep_playing(self, shared):
        """A game that ends before the last kill is followed by another, so that every kill hits live play."""
        await shared.pause()
        while not self.is_over:
            self.played.append(table := PlayedTable(shared, next(self.numbers)))
            await table.play()

    def progress(self):
        return sum(client.table["seq"] for table in self.played for client in table.clients if client.table)

    async def wait_while_tables_change(self, until):
        """Waits for `until`. Returns False if no table changes for too long."""
        seen, changed_at = None, time.monotonic()
        while not until():
            if (now := self.progress()) != seen:
                seen, changed_at = now, time.monotonic()
            if time.monotonic() - changed_at > SECONDS_WITHOUT_A_MOVE:
                return False
            await asyncio.sleep(0.1)
        return True

    async def kill_and_restart(self, shared, names, chance):
        victims = [process for name, process in self.site.processes.items() if name in names]
        for process in victims:
            await asyncio.to_thread(process.kill)
        await asyncio.sleep(chance.uniform(0, 1.5))
        for process in victims:
            await asyncio.to_thread(process.start)
        shared.counts.update(f"kills of {name.split()[0]}" for name in names)

    async def kill_at_random(self, shared):
        chance, queue, done = Random(self.seed), [], 0
        await self.wait_while_tables_change(
            lambda: sum(bool(table.id) for table in self.played) >= self.tables
        )
        while done < self.kills:
            enough = shared.counts["moves acknowledged"] + self.tables * chance.uniform(0.2, 1)
            if not await self.wait_while_tables_change(
                lambda goal=enough: shared.counts["moves acknowledged"] >= goal
            ):
                shared.faults.append(f"stuck: play stopped after {done} kills")
                return
            queue = queue or chance.sample(list(self.site.processes), len(self.site.processes))
            names = [queue.pop() for _ in range(2 if len(queue) > 1 and chance.random() < 0.2 else 1)]
            await self.kill_and_restart(shared, names, chance)
            done += len(names)
            self.report(
                f"kill {done}: {' and '.join(names)}, {shared.counts['moves acknowledged']} moves so far"
            )
            if dead := [name for name, process in self.site.processes.items() if not process.is_running]:
                raise RuntimeError(f"{dead} died unasked:\n{self.site.processes[dead[0]].log[-3000:]}")

    async def finish(self, hosts):
        """Plays the games to their end. The audit reports those that are stuck."""

        def playing():
            return sum(not host.done() for host in hosts)

        while left := playing():
            self.report(f"playing {left} games to their end")
            if not await self.wait_while_tables_change(lambda half=left // 2: playing() <= half):
                return

    async def run(self):
        """Returns the counts and the faults."""
        timeout = aiohttp.ClientTimeout(total=SECONDS_FOR_AN_ANSWER)
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0), timeout=timeout) as http:
            shared = SharedState(http, self.site.servers, Random(self.seed), self.longest_pause)
            async with asyncio.TaskGroup() as group:
                hosts = [group.create_task(self.keep_playing(shared)) for _ in range(self.tables)]
                await self.kill_at_random(shared)
                self.is_over, shared.longest_pause = True, 0
                await self.finish(hosts)
                for host in hosts:
                    host.cancel()
            for table in self.played:
                await table.audit()
        shared.counts["games"] = len(self.played)
        if (check := self.site.tablee("check")).returncode:
            shared.faults.append(f"tablee check: {check.stdout}{check.stderr}")
        return shared.counts, shared.faults
