"""Carries news from any thread of any process to the sockets that listen for it.

A process has one channel on the layer, however many sockets it holds, and sends what has queued up as one
numbered batch. Each sends an empty batch when it has nothing to say, so that a loss always shows as a gap.
"""

import asyncio
import logging
import threading
import time
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

import msgspec
from channels.layers import get_channel_layer
from django.conf import settings
from django.db import transaction

from core.api.json import encode
from core.names import new_id

logger = logging.getLogger(__name__)

Publication = tuple[str, str]  # A topic, such as a player's id, and the text of a message.
HANG_UP = ""
ALL_CATCH_UP = ("", "")
GROUP = "news"
HEARTBEAT_SECONDS = 2
SILENCE_SECONDS = 5 * HEARTBEAT_SECONDS
MAX_QUEUED = 20_000
MAX_BATCH = 500


class Listener(Protocol):
    def hear(self, text: str) -> None: ...

    def catch_up(self) -> None:
        """News may have been lost."""


class Batch(msgspec.Struct, array_like=True):
    sender: str
    number: int
    news: list[Publication]


class PubSub:
    def __init__(self, loop: asyncio.AbstractEventLoop, *, listening: bool) -> None:
        self.loop = loop
        self.id = new_id()
        self.layer: Any = get_channel_layer()
        self.listeners: dict[str, set[Listener]] = {}
        self.queued: deque[Publication] = deque()
        self.sent = 0
        self.woken = False
        self.wake = asyncio.Event()
        self.heard: dict[str, tuple[int, float]] = {}  # For each sender, its last batch and when it came.
        self.started = time.monotonic()
        jobs = [self._send(), self._beat(), *([self._receive()] if listening else [])]
        self.jobs = [asyncio.run_coroutine_threadsafe(job, loop) for job in jobs]

    def listen(self, topic: str, listener: Listener) -> None:
        self.listeners.setdefault(topic, set()).add(listener)

    def leave(self, topic: str, listener: Listener) -> None:
        self.listeners.get(topic, set()).discard(listener)
        if not self.listeners.get(topic):
            self.listeners.pop(topic, None)

    def publish(self, news: Iterable[Publication]) -> None:
        self.queued.extend(news)
        if not self.woken:
            self.woken = True
            with suppress(RuntimeError):  # The server is stopping.
                self.loop.call_soon_threadsafe(self.wake.set)

    async def _send(self) -> None:
        while True:
            await self.wake.wait()
            self.wake.clear()
            self.woken = False
            if len(self.queued) > MAX_QUEUED:
                self.queued.clear()
                self.sent += 1
            news = [self.queued.popleft() for _ in range(min(len(self.queued), MAX_BATCH))]
            if self.queued:
                self.wake.set()
            self.sent += 1
            message = {"type": "news", "batch": msgspec.msgpack.encode(Batch(self.id, self.sent, news))}
            try:
                async with asyncio.timeout(SILENCE_SECONDS):
                    await self.layer.group_send(GROUP, message)
            except Exception as error:
                logger.warning("The channel layer did not take the news: %r", error)
                await asyncio.sleep(0.5)

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            self.wake.set()
            long_ago = time.monotonic() - SILENCE_SECONDS
            # A process that fell silent may have died between a commit and its news.
            if silent := [
                sender for sender, (_, at) in self.heard.items() if at < long_ago and sender != self.id
            ]:
                for sender in silent:
                    del self.heard[sender]
                self._catch_up()

    async def _receive(self) -> None:
        while True:
            channel = None
            try:
                async with asyncio.timeout(SILENCE_SECONDS) as silence:
                    channel = await self.layer.new_channel()
                    await self.layer.group_add(GROUP, channel)
                    self.wake.set()
                    while True:
                        message = await self.layer.receive(channel)
                        if (silence.when() or 0) < self.loop.time() + SILENCE_SECONDS - 1:
                            silence.reschedule(self.loop.time() + SILENCE_SECONDS)
                        self._hand_out(msgspec.msgpack.decode(message["batch"], type=Batch))
            except Exception as error:
                logger.warning("The channel layer is silent, listening again: %r", error)
                with suppress(Exception):
                    await asyncio.wait_for(self.layer.group_discard(GROUP, channel), 1)
                await asyncio.sleep(0.5)

    def _hand_out(self, batch: Batch) -> None:
        now = time.monotonic()
        just_started = now - self.started < 2 * HEARTBEAT_SECONDS
        last, _ = self.heard.get(batch.sender, (batch.number - 1 if just_started else 0, now))
        self.heard[batch.sender] = batch.number, now
        for topic, text in batch.news:
            for listener in self.listeners.get(topic, ()):
                listener.hear(text)
        if batch.number != last + 1 or ALL_CATCH_UP in batch.news:
            self._catch_up()

    def _catch_up(self) -> None:
        for listener in set().union(*self.listeners.values()):
            listener.catch_up()


_current: PubSub | None = None
_starting = threading.Lock()


def start() -> PubSub:
    """The switchboard of the running loop, which serves the sockets."""
    global _current
    loop = asyncio.get_running_loop()
    with _starting:
        if _current is None or _current.loop is not loop:
            for job in _current.jobs if _current and not _current.loop.is_closed() else ():
                job.cancel()
            _current = PubSub(loop, listening=True)
        return _current


def publish(news: Iterable[Publication]) -> None:
    global _current
    if _current is None and settings.REDIS_URL:  # A worker: the sockets are in other processes.
        with _starting:
            if _current is None:
                loop = asyncio.new_event_loop()
                threading.Thread(target=loop.run_forever, name="switchboard", daemon=True).start()
                _current = PubSub(loop, listening=False)
    if _current and not _current.loop.is_closed():
        _current.publish(news)


def publish_on_commit(topic: str, message: msgspec.Struct) -> None:
    transaction.on_commit(partial(publish, [(topic, encode(message).decode())]))


def close_sockets(topic: str) -> None:
    transaction.on_commit(partial(publish, [(topic, HANG_UP)]))


def is_alive() -> bool:
    """Whether this server's own heartbeat comes back to it through the channel layer."""
    heard = _current.heard.get(_current.id) if _current else None
    return heard is not None and time.monotonic() - heard[1] < 3 * HEARTBEAT_SECONDS
