"""The failures that a run causes. Each blocks until it is over, and says what it may rightly hold up."""

import sqlite3
import time
from contextlib import closing
from dataclasses import dataclass
from functools import partial

import psycopg
from requests import RequestException

from tests.services.client import health
from tests.services.process import wait_until
from tests.services.server import SQLITE_FILE

EVERYTHING = "everything"
LONGEST_WAIT = 3


@dataclass
class Failure:
    name: str
    began: float
    ended: float
    touched: set  # Servers, tables' ids, or EVERYTHING.


@dataclass
class Wait:
    """From the first sending of a move to its answer, at a table that uses one server alone."""

    server: object
    table_id: str
    began: float
    ended: float

    @property
    def seconds(self):
        return self.ended - self.began

    def overlaps(self, failure):
        return self.began < failure.ended and failure.began < self.ended

    def is_touched_by(self, failure):
        return self.overlaps(failure) and bool(failure.touched & {EVERYTHING, self.server, self.table_id})


def untouched(waits, failures):
    return [wait for wait in waits if not any(map(wait.is_touched_by, failures))]


class Failures:
    def __init__(self, site, chance, longest_seconds):
        self.site, self.chance, self.longest_seconds = site, chance, longest_seconds
        self.postgres = site.stores.get("PostgreSQL")
        self.past = []

    def one_of_each(self, tables):
        """In a random order. `tables()` gives those in play."""
        kinds = {
            "row locks" if self.postgres else "database lock": partial(self.hold_locks, tables),
            "full disk": self.fill_disk,
            "clock set back": self.set_clock_back,
        }
        if "Redis" in self.site.stores:
            kinds["dropped subscribers"] = self.drop_subscribers
        for name, process in self.site.processes.items():
            kinds[f"kill of {name}"] = partial(self.kill, process)
            kinds[f"freeze of {name}"] = partial(self.freeze, process)
        return [partial(self.cause, *kind) for kind in self.chance.sample(list(kinds.items()), len(kinds))]

    def cause(self, name, fail):
        """A failure lasts until every server reaches the database again."""
        began = time.monotonic()
        touched = fail()
        wait_until(self.is_database_reached, f"the site to recover from the {name}")
        self.past.append(Failure(name, began, time.monotonic(), touched))
        return name

    def is_database_reached(self):
        for name, process in self.site.processes.items():
            if not process.is_running:
                status = process.child.returncode
                raise RuntimeError(f"{name} died unasked, with the status {status}:\n{process.log[-3000:]}")
        try:
            return all("database" not in health(server).json()["failing"] for server in self.site.servers)
        except RequestException:
            return False

    def last(self, share=1):
        time.sleep(self.chance.uniform(0.2, 1) * self.longest_seconds * share)

    def touched_by(self, *processes):
        return {EVERYTHING if process is self.postgres else process for process in processes}

    def kill(self, process):
        """One time in five, another process dies with it."""
        also = self.chance.choice(list(self.site.processes.values())) if self.chance.random() < 0.2 else None
        victims = [one for one in self.site.processes.values() if one in (process, also)]
        for victim in victims:
            victim.kill()
        self.last(0.15)
        for victim in victims:
            victim.start()
        return self.touched_by(*victims)

    def freeze(self, process):
        with process.frozen():
            self.last()
        return self.touched_by(process)

    def drop_subscribers(self):
        """As Redis does to one that reads too slowly."""
        self.site.stores["Redis"].client.client_kill_filter(_type="pubsub")
        return set()

    def hold_locks(self, tables):
        if not self.postgres:
            with closing(sqlite3.connect(self.site.servers[0].data / SQLITE_FILE, timeout=60)) as other:
                other.execute("BEGIN IMMEDIATE")
                self.last(0.5)
            return {EVERYTHING}
        playing = tables()
        ids = [table.id for table in self.chance.sample(playing, len(playing) // 6 or 1)]
        with psycopg.connect(self.site.settings["DATABASE_URL"]) as other:
            other.execute("SELECT 1 FROM games_table WHERE id = ANY(%s) FOR UPDATE SKIP LOCKED", [ids[::2]])
            players = "SELECT player_id FROM games_seat WHERE table_id = ANY(%s)"
            other.execute(
                f"SELECT 1 FROM accounts_player WHERE id IN ({players}) FOR UPDATE SKIP LOCKED", [ids[1::2]]
            )
            self.last(0.7)
        return set(ids)

    def fill_disk(self):
        with (self.postgres or self.site.servers[0]).disk_full():
            self.last(0.3)
        if self.postgres:  # It shuts down when it can't write its journal.
            self.postgres.restart()
        return {EVERYTHING}

    def set_clock_back(self):
        self.site.clock.set_back(self.chance.choice([60, 3600, 3600, 86_400]))
        self.last(0.3)
        return set()
