"""Sends a process's messages and its heartbeat to the other processes. What has queued up is one batch."""

import asyncio
import logging
from collections import deque
from collections.abc import Iterable
from concurrent import futures
from contextlib import suppress
from typing import Any

from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers

from core.names import new_id
from core.pubsub import messages
from core.pubsub.cancelling import raise_if_cancelled
from core.pubsub.messages import ALL_SERVERS, GOODBYE, HEARTBEAT, RESYNC_ALL, Publication

logger = logging.getLogger(__name__)

MAX_QUEUED = 20_000
MAX_BATCH = 500
SECONDS_TO_STOP = 2
RETRY_SECONDS = 0.5


class Sender:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.loop = loop
        self.id = new_id()
        self.layer: Any = channel_layers.make_backend(DEFAULT_CHANNEL_LAYER)
        self.queued: deque[Publication] = deque()
        self.wake = asyncio.Event()
        self.has_lost = self.is_heartbeat_due = self.is_stopping = False
        # The receiver keeps these two: its channel, and the groups that Redis is known to have it in.
        self.own_channel = ""
        self.own_groups: set[str] = set()
        self.sending = asyncio.Lock()
        self.jobs = [asyncio.run_coroutine_threadsafe(job, loop) for job in (self._send(), self._beat())]

    def publish(self, publications: Iterable[Publication]) -> None:
        """From any thread."""
        with suppress(RuntimeError):  # The process is stopping.
            self.loop.call_soon_threadsafe(self.enqueue, list(publications))

    def enqueue(self, publications: list[Publication]) -> None:
        if len(self.queued) > MAX_QUEUED:
            self.queued.clear()
            self.has_lost = True
        self.queued.extend(publications)
        self.wake.set()

    def send_heartbeat(self) -> None:
        self.is_heartbeat_due = True
        self.wake.set()

    def stop(self) -> None:
        """Sends what is queued, and waits briefly for it to leave. Call it from outside the event loop."""
        self.loop.call_soon_threadsafe(self._say_goodbye)
        futures.wait(self.jobs[:1], SECONDS_TO_STOP)
        self.cancel()

    def cancel(self) -> None:
        for job in self.jobs:
            job.cancel()

    def _say_goodbye(self) -> None:
        self.is_stopping = True
        self.wake.set()

    async def _beat(self) -> None:
        while True:
            self.send_heartbeat()
            await asyncio.sleep(messages.HEARTBEAT_SECONDS)

    async def _send(self) -> None:
        is_last = False
        while not is_last:
            raise_if_cancelled()
            await self.wake.wait()
            await asyncio.sleep(0)  # This server's own sockets are written to first.
            batch = [self.queued.popleft() for _ in range(min(len(self.queued), MAX_BATCH))]
            if not self.queued:
                self.wake.clear()
            if self.has_lost:
                batch.append(RESYNC_ALL)
            is_last = self.is_stopping and not self.queued
            signs = [(ALL_SERVERS, GOODBYE if is_last else HEARTBEAT)] * (is_last or self.is_heartbeat_due)
            self.has_lost = self.is_heartbeat_due = False
            try:
                await self._send_batch(batch + signs)
            except Exception as error:
                logger.warning("The channel layer did not take a batch: %r", error)
                self.has_lost |= bool(batch)
                await asyncio.sleep(RETRY_SECONDS)

    async def _send_batch(self, batch: list[Publication]) -> None:
        by_topic: dict[str, list[str]] = {}
        for topic, text in batch:
            by_topic.setdefault(topic, []).append(text)
        sent = {
            topic: {"type": "publications", "sender": self.id, "topic": topic, "texts": texts}
            for topic, texts in by_topic.items()
        }
        if sent:
            async with self.sending, asyncio.timeout(messages.SILENCE_SECONDS):
                await self.layer.group_send_many(sent, self.own_channel, self.own_groups)
