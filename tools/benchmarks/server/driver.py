"""Plays tables as fast as a server answers. A table is anything with `async move()`, which returns the
seconds from sending a move to the rival's push, and `over`."""

import asyncio
import json
import time
from dataclasses import dataclass
from urllib.parse import urlsplit

import msgspec
from websockets.asyncio.client import connect

decode = msgspec.json.decode
# Long enough for a server to finish with a move, as it can between those of people.
PAUSE = 0.03


def open_socket(url, headers=None):
    return connect(
        url, additional_headers=headers, compression=None, ping_interval=None, max_queue=None, open_timeout=90
    )


class Http:
    """One kept connection. A full client would cost the driver more than a request costs the server."""

    def __init__(self, url, headers=None):
        self.address = urlsplit(url)
        self.head = f"Host: {self.address.netloc}\r\nContent-Type: application/json\r\n"
        self.head += "".join(f"{name}: {value}\r\n" for name, value in (headers or {}).items())
        self.reader = self.writer = None
        self.used = 0

    async def call(self, method, path, body=None):
        if time.monotonic() - self.used > 3:  # Servers close a connection that is idle for 5 s.
            self.close()
            self.reader, self.writer = await asyncio.open_connection(self.address.hostname, self.address.port)
        sent = b"" if body is None else json.dumps(body).encode()
        self.writer.write(
            f"{method} {path} HTTP/1.1\r\n{self.head}Content-Length: {len(sent)}\r\n\r\n".encode() + sent
        )
        head = (await self.reader.readuntil(b"\r\n\r\n")).lower()
        answer = await self.reader.readexactly(int(head.split(b"content-length:")[1].split(b"\r")[0]))
        self.used = time.monotonic()
        if not head.startswith(b"http/1.1 20"):
            raise RuntimeError(f"{method} {path}: {head.splitlines()[0]} {answer[:300]}")
        return decode(answer)

    def close(self):
        if self.writer:
            self.writer.close()


@dataclass
class Round:
    seconds: float
    waits: list[float]

    @property
    def rate(self):
        return len(self.waits) / self.seconds

    def wait(self, percentile):
        """In milliseconds."""
        return 1000 * sorted(self.waits)[int(len(self.waits) * percentile / 100)]


async def play(lanes, seconds, pause=0):
    """Each lane plays its games one after another. The round ends on time, or when a lane has none left."""
    waits, started = [], time.perf_counter()
    end = started + seconds

    async def run(games):
        nonlocal end
        for table in games:
            while not table.over:
                wait = await table.move()
                if time.perf_counter() > end:
                    return
                waits.append(wait)
                if pause:
                    await asyncio.sleep(pause)
        end = min(end, time.perf_counter())

    async with asyncio.timeout(seconds + 30):  # A move that is refused is never pushed to the rival.
        await asyncio.gather(*map(run, lanes))
    return Round(end - started, waits)


async def a_few_at_a_time(jobs, limit=8):
    gate = asyncio.Semaphore(limit)

    async def run(job):
        async with gate:
            return await job

    return await asyncio.gather(*map(run, jobs))


async def busy_tables(side, server, **options):
    async with side.lanes(server, 50, games=4, **options) as lanes:
        return await play(lanes, seconds=4)


async def one_table(side, server, pause=0):
    async with side.lanes(server, 1, games=12) as lanes:  # Under the socket's limit of messages.
        return await play(lanes, seconds=2, pause=pause)
