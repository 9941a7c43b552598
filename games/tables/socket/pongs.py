"""Answers a socket's pings, and repeats the answer if asked to.

A pong that the server sends by itself, among many, costs a fraction of one that it must first be asked for.
"""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import Callable

from django.utils import timezone

from accounts import presence
from core.outages import is_outage
from core.single_task import SingleTask
from games.tables.socket.known_seq import KnownSeq
from games.tables.socket.schemas import Ping, Pong

logger = logging.getLogger(__name__)

REPEATS, SECONDS_BETWEEN_REPEATS = 5, 5
# Repeats that fall due within this time are sent together.
SHORTEST_SLEEP = 0.05


class Pongs:
    __slots__ = ("known", "looking_at", "noted_at", "ping", "reading", "repeats_left", "send")

    def __init__(self, known: KnownSeq, send: Callable[[Pong], None]) -> None:
        self.known, self.send = known, send
        self.ping: Ping | None = None
        self.repeats_left = 0
        self.reading: asyncio.Task[None] | None = None
        self.looking_at: str | None = None
        self.noted_at = 0.0

    async def answer(self, ping: Ping) -> None:
        self.ping = ping
        self.known.turn_to(table_id := ping.table or None)
        _due.pop(self, None)
        if ping.repeat is True:
            self.repeats_left = REPEATS
            _repeat_later(self)
        seq = self.known.seq
        if table_id and seq is None:
            seq = await self.known.read(table_id)
        self._send_pong(ping, seq)

    def close(self) -> None:
        self.ping = None
        _due.pop(self, None)
        self.known.turn_to(None)
        self._look_at(None)

    def repeat(self) -> None:
        if not (self.ping and self.repeats_left):  # The client has not asked again, so it may be gone.
            self._look_at(None)
            return
        self.repeats_left -= 1
        _repeat_later(self)
        seq = self.known.seq
        if seq is not None or not self.ping.table:
            self._send_pong(self.ping, seq)
        elif self.reading:  # The database is slow, but the socket lives.
            self.send(Pong(timezone.now()))
        else:
            self.reading = asyncio.create_task(self._read_and_repeat(self.ping, self.ping.table))

    async def _read_and_repeat(self, ping: Ping, table_id: str) -> None:
        try:
            self._send_pong(ping, await self.known.read(table_id))
        except Exception as error:
            if not is_outage(error):
                logger.exception("A page's table could not be read")
            self.send(Pong(timezone.now()))
        finally:
            self.reading = None

    def _send_pong(self, ping: Ping, seq: int | None) -> None:
        if ping is not self.ping:  # During the read, the socket closed or sent another.
            return
        if seq is None or not ping.table:
            self._look_at(None)
            self.send(Pong(timezone.now()))
        else:
            self._look_at(ping.table if ping.looking is True else None)
            self.send(Pong(timezone.now(), ping.table, seq))

    def _look_at(self, table_id: str | None) -> None:
        if not (player_id := self.known.caller.player_id):
            return
        if table_id != self.looking_at:
            if self.looking_at:
                presence.note_not_looking(player_id, self.looking_at)
            if table_id:
                presence.note_looking(player_id, table_id)
            self.looking_at, self.noted_at = table_id, time.monotonic()
        elif table_id and (now := time.monotonic()) - self.noted_at > presence.LOOKING_RENEWED_AFTER:
            presence.note_still_looking(player_id, table_id)
            self.noted_at = now


# When each next repeats. All wait equally long, so the first is the soonest.
_due: OrderedDict[Pongs, float] = OrderedDict()


def _repeat_later(pongs: Pongs) -> None:
    _due[pongs] = time.monotonic() + SECONDS_BETWEEN_REPEATS
    _repeater.start()


async def _keep_repeating() -> None:
    while _due:
        if (wait := next(iter(_due.values())) - time.monotonic()) > 0:
            await asyncio.sleep(max(wait, SHORTEST_SLEEP))
        else:
            _due.popitem(last=False)[0].repeat()


_repeater = SingleTask(_keep_repeating)
