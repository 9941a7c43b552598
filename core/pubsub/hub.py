"""A server's subscribers, by topic. All but `publish`, `stop` and `is_alive` is for the event loop alone."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from django.conf import settings

from core.pubsub.messages import RESYNC, RESYNC_ALL, Publication, Subscriber
from core.pubsub.receiver import Receiver
from core.pubsub.sender import Sender

# Each client that catches up makes several requests, so sockets are told one after another.
SECONDS_BETWEEN_RESYNCS, SECONDS_FOR_ALL_RESYNCS = 0.02, 4


class Hub:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.loop = loop
        self.subscribers: dict[str, set[Subscriber]] = {}
        self.to_resync: set[Subscriber] = set()
        self.resync_wanted = asyncio.Event()
        self.sender = Sender(loop) if settings.REDIS_URL else None
        self.receiver = Receiver(self.sender, self.subscribers, self._dispatch) if self.sender else None
        jobs = [self._resync(), *([self.receiver.run()] if self.receiver else [])]
        self.jobs = [asyncio.run_coroutine_threadsafe(job, loop) for job in jobs]

    def subscribe(self, topic: str, subscriber: Subscriber) -> None:
        self.subscribers.setdefault(topic, set()).add(subscriber)
        if self.receiver:
            self.receiver.note_change(topic)

    def unsubscribe(self, topic: str, subscriber: Subscriber) -> None:
        self.subscribers.get(topic, set()).discard(subscriber)
        if not self.subscribers.get(topic):
            self.subscribers.pop(topic, None)
            if self.receiver:
                self.receiver.note_change(topic)

    async def wait_active(self, *topics: str) -> None:
        """From its return, these topics' subscribers get whatever any process publishes, or a resync."""
        if self.receiver:
            await self.receiver.wait_active(topics)

    def publish(self, publications: Iterable[Publication]) -> None:
        if batch := list(publications):
            with suppress(RuntimeError):  # The server is stopping.
                self.loop.call_soon_threadsafe(self._publish, batch)

    def is_alive(self) -> bool:
        return self.receiver.is_alive() if self.receiver else self.loop.is_running()

    def stop(self) -> None:
        """Call it from outside the event loop."""
        if self.sender:
            self.sender.stop()
        self.cancel()

    def cancel(self) -> None:
        for job in self.jobs:
            job.cancel()
        if self.sender:
            self.sender.cancel()

    def _publish(self, publications: list[Publication]) -> None:
        try:
            self._dispatch(publications)
        finally:
            if self.sender:
                self.sender.enqueue(publications)

    def _dispatch(self, publications: Iterable[Publication]) -> None:
        for topic, text in publications:
            if (topic, text) == RESYNC_ALL:
                self.to_resync.update(*self.subscribers.values())
                self.resync_wanted.set()
            for subscriber in tuple(self.subscribers.get(topic, ())):  # One may unsubscribe meanwhile.
                subscriber.resync() if text == RESYNC else subscriber.deliver(text)

    async def _resync(self) -> None:
        while await self.resync_wanted.wait():
            self.resync_wanted.clear()
            pause = min(SECONDS_BETWEEN_RESYNCS, SECONDS_FOR_ALL_RESYNCS / (len(self.to_resync) or 1))
            due = self.loop.time()
            while self.to_resync:
                self.to_resync.pop().resync()
                due += pause
                if due > self.loop.time():  # A busy loop wakes late, and then tells several.
                    await asyncio.sleep(due - self.loop.time())
