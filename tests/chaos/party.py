"""One table from its making to its end, and what its phones were told against what the site kept."""

import asyncio
from collections import Counter
from urllib.parse import urlsplit

from tests.chaos.phone import Phone

# What keeps a table moving: people alone, a bot (the worker), or timeouts (the clock).
COMPANIES = ["people", "bot", "absent player"]


class Party:
    def __init__(self, evening, number):
        self.evening = evening
        self.game = ["mantis", "magot"][number % 2]
        self.company = COMPANIES[number % 3]
        self.phones = [Phone(evening) for _ in range(evening.chance.choice([2, 2, 3]))]
        self.id = None

    async def gather(self):
        host, *others = self.phones
        others += [Phone(self.evening)] if self.company == "absent player" else []
        for phone in (host, *others):
            await phone.arrive()
        seats = len(self.phones) + (self.company != "people")
        clock = 5 if self.company == "absent player" else None
        table = await host.call("POST", "tables/", game=self.game, seats=seats, turn_seconds=clock)
        self.id = table["id"]
        for phone in others:
            await phone.call("POST", f"invites/{table['invite_code']}/accept/")
        if self.company == "bot":
            await host.call("POST", f"tables/{self.id}/bots/", level="medium")
        for phone in self.phones:
            phone.table_id = self.id

    async def play(self):
        async with self.evening.door:
            await self.gather()
        async with asyncio.TaskGroup() as group:
            listening = [group.create_task(phone.listen()) for phone in self.phones]
            await asyncio.gather(*(group.create_task(phone.play()) for phone in self.phones))
            for task in listening:
                task.cancel()

    async def log(self):
        entries, query = [], ""
        while query is not None:
            page = await self.phones[0].call("GET", f"tables/{self.id}/log/?{query}")
            entries += page["results"]
            query = page["next"] and urlsplit(page["next"]).query
        return entries

    async def audit(self):
        if not self.id:
            self.evening.faults.append("stuck: a table was never made")
            return
        log = await self.log()
        truths = [await phone.call("GET", f"tables/{self.id}/") for phone in self.phones]
        self.evening.counts.update(f"moves by {entry['by']}" for entry in log if entry["kind"] == "move")
        self.evening.faults += [f"{fault} at table {self.id}" for fault in faults(log, self.phones, truths)]


def faults(log, phones, truths):
    moves = [entry for entry in log if entry["kind"] == "move"]
    times = Counter((entry["decision"], entry["seat"]) for entry in moves)
    yield from (f"played twice: (decision, seat) {key}" for key, number in times.items() if number > 1)
    played = {(entry["decision"], entry["seat"]): entry["move"] for entry in moves if entry["by"] == "player"}
    acknowledged = {key: move for phone in phones for key, move in phone.acknowledged.items()}
    yield from (f"lost: {move} for {key}" for key, move in acknowledged.items() if played.get(key) != move)
    kept = {entry["seq"]: entry["at"] for entry in log}
    for phone, truth in zip(phones, truths, strict=True):
        yield from (
            f"pushed, not kept: seq {seq}" for seq, e in phone.pushed.items() if kept.get(seq) != e["at"]
        )
        if not truth["result"]:
            yield f"stuck: decision {truth['decision']} waits for {truth['waiting_for']}"
        if any((phone.table or {}).get(name) != truth[name] for name in ("seq", "view", "result")):
            yield f"out of date: seat {truth['you']}"
    if truths[0]["result"]:
        yield from (f"kept, never acknowledged: {key}" for key in played.keys() - acknowledged.keys())
