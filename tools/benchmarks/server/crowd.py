"""Thousands of pages, each a player's own socket at a running table.

They speak WebSocket by hand: a full client would cost the driver more than a page costs the server.
"""

import asyncio
import json
import random
import time
from contextlib import asynccontextmanager

from tools.benchmarks.server.driver import a_few_at_a_time
from tools.benchmarks.server.stored_tables import run_stocking

# As in frontend/src/api/socket.svelte.ts.
PING_SECONDS, SILENCE_SECONDS = 24, 9.5
TEXT, PING, PONG = 0x81, 0x89, 0x8A
HANDSHAKE = (
    "GET /ws/ HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n"
    "Authorization: Bearer {token}\r\n\r\n"
)


class Page(asyncio.Protocol):
    def __init__(self, table_id):
        self.table_id, self.unread, self.is_upgraded = table_id, b"", False
        self.ready, self.timer = asyncio.Event(), None
        self.pongs = self.pongs_with_seq = self.other_messages = 0
        self.heard_at = self.longest_silence = 0

    def connection_made(self, transport):
        self.transport = transport

    def data_received(self, data):
        data = self.unread + data
        if not self.is_upgraded and b"\r\n\r\n" in data:
            self.is_upgraded, data = True, data.partition(b"\r\n\r\n")[2]
        while self.is_upgraded and len(data) >= 2 and len(data) >= (end := 2 + data[1]):
            assert data[1] < 126, "A page at a quiet table gets only short messages."
            self._receive(data[0], data[2:end])
            data = data[end:]
        self.unread = data

    def _receive(self, kind, payload):
        if kind == PING:
            self._send(PONG, payload)
        elif payload.startswith(b'{"type":"pong"'):
            self.pongs += 1
            self.pongs_with_seq += b'"seq"' in payload
            self.longest_silence = max(self.longest_silence, (now := time.monotonic()) - self.heard_at)
            self.heard_at = now
        elif self.ready.is_set():
            self.other_messages += 1
        else:
            self.ready.set()

    def _send(self, kind, payload):
        self.transport.write(bytes([kind, 0x80 | len(payload), 0, 0, 0, 0]) + payload)

    def ping(self, **fields):
        self._send(TEXT, json.dumps({"type": "ping", **fields}).encode())

    def keep_pinging(self, first, every, **fields):
        def ping():
            self.ping(**fields)
            self.keep_pinging(every, every, **fields)

        self.timer = asyncio.get_running_loop().call_later(first, ping)

    def stop_pinging(self):
        if self.timer:
            self.timer.cancel()

    def show(self):
        """As the app does when it comes on screen. Its timer has been running since some other time."""
        fields = {"table": self.table_id, "looking": True, "repeat": True}
        self.heard_at, self.longest_silence = time.monotonic(), 0
        self.ping(**fields)
        self.keep_pinging(random.uniform(0, PING_SECONDS), PING_SECONDS, **fields)

    def hide(self):
        self.stop_pinging()
        self.ping(table=self.table_id, looking=False, repeat=False)


def seat_players(server, count):
    """Returns each one's token and table. Two share a table."""
    return json.loads(run_stocking(server, "seat", count))


@asynccontextmanager
async def open_pages(server, players):
    """Each begins in the background. They open one after another, so their keepalives are spread out."""

    async def connect(token, table_id):
        loop = asyncio.get_running_loop()
        transport, page = await loop.create_connection(lambda: Page(table_id), "127.0.0.1", server.port)
        transport.write(HANDSHAKE.format(port=server.port, token=token).encode())
        await asyncio.wait_for(page.ready.wait(), 60)
        await all_answered([page], Page.hide)
        return page

    pages = await a_few_at_a_time((connect(*player) for player in players), limit=50)
    try:
        yield pages
        assert not any(page.transport.is_closing() for page in pages), "A page was dropped."
        assert not any(page.other_messages for page in pages), "A page got an error, or had to catch up."
    finally:
        for page in pages:
            page.stop_pinging()
            page.transport.abort()


async def all_answered(pages, ping):
    """Calls `ping` on each page, and waits for every pong."""
    before = [page.pongs for page in pages]
    for page in pages:
        ping(page)
    async with asyncio.timeout(120):
        while any(page.pongs == had for page, had in zip(pages, before, strict=True)):
            await asyncio.sleep(0.1)
