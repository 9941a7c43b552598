"""Keeps a number of tables in play, and kills the site's processes under them."""

import asyncio
import time
from itertools import count
from random import Random

import aiohttp

from tests.chaos.party import Party
from tests.chaos.phone import SECONDS_FOR_AN_ANSWER, Evening

SECONDS_WITHOUT_A_MOVE = 120


class Storm:
    """The seed fixes the order of the victims and the players' dice, not how processes interleave."""

    def __init__(self, site, *, tables, kills, seed, most_thought, tell=lambda line: None):
        self.site, self.tables, self.kills, self.tell = site, tables, kills, tell
        self.seed, self.most_thought = seed, most_thought
        self.parties, self.numbers = [], count()
        self.is_over = False

    async def host(self, evening):
        """A game that ends during the storm is followed by another, so that every kill hits live play."""
        await evening.pause()
        while not self.is_over:
            self.parties.append(party := Party(evening, next(self.numbers)))
            await party.play()

    def progress(self):
        return sum(phone.table["seq"] for party in self.parties for phone in party.phones if phone.table)

    async def play_goes_on(self, until):
        """Waits for `until` as long as tables change."""
        seen, changed_at = None, time.monotonic()
        while not until():
            if (now := self.progress()) != seen:
                seen, changed_at = now, time.monotonic()
            if time.monotonic() - changed_at > SECONDS_WITHOUT_A_MOVE:
                return False
            await asyncio.sleep(0.1)
        return True

    async def strike(self, evening, names, chance):
        victims = [process for name, process in self.site.processes.items() if name in names]
        for process in victims:
            await asyncio.to_thread(process.kill)
        await asyncio.sleep(chance.uniform(0, 1.5))
        for process in victims:
            await asyncio.to_thread(process.start)
        evening.counts.update(f"kills of {name.split()[0]}" for name in names)

    async def rage(self, evening):
        chance, deck, done = Random(self.seed), [], 0
        await self.play_goes_on(lambda: sum(bool(party.id) for party in self.parties) >= self.tables)
        while done < self.kills:
            enough = evening.counts["moves acknowledged"] + self.tables * chance.uniform(0.2, 1)
            if not await self.play_goes_on(lambda goal=enough: evening.counts["moves acknowledged"] >= goal):
                evening.faults.append(f"stuck: play stopped after {done} kills")
                return
            deck = deck or chance.sample(list(self.site.processes), len(self.site.processes))
            names = [deck.pop() for _ in range(2 if len(deck) > 1 and chance.random() < 0.2 else 1)]
            await self.strike(evening, names, chance)
            done += len(names)
            self.tell(
                f"kill {done}: {' and '.join(names)}, {evening.counts['moves acknowledged']} moves so far"
            )
            if dead := [name for name, process in self.site.processes.items() if not process.is_running]:
                raise RuntimeError(f"{dead} died unasked:\n{self.site.processes[dead[0]].log[-3000:]}")

    async def finish(self, hosts):
        """Whatever is still in play when all has gone still is left for the audit to name."""

        def playing():
            return sum(not host.done() for host in hosts)

        while left := playing():
            self.tell(f"playing {left} games to their end")
            if not await self.play_goes_on(lambda half=left // 2: playing() <= half):
                return

    async def run(self):
        """Returns the counts and the faults."""
        timeout = aiohttp.ClientTimeout(total=SECONDS_FOR_AN_ANSWER)
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0), timeout=timeout) as http:
            evening = Evening(http, self.site.servers, Random(self.seed), self.most_thought)
            async with asyncio.TaskGroup() as group:
                hosts = [group.create_task(self.host(evening)) for _ in range(self.tables)]
                await self.rage(evening)
                self.is_over, evening.most_thought = True, 0
                await self.finish(hosts)
                for host in hosts:
                    host.cancel()
            for party in self.parties:
                await party.audit()
        evening.counts["games"] = len(self.parties)
        if (check := self.site.tablee("check")).returncode:
            evening.faults.append(f"tablee check: {check.stdout}{check.stderr}")
        return evening.counts, evening.faults
