"""Keeps a server in the groups of its own topics, receives from them, and notices what may be lost."""

import asyncio
import logging
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from typing import Any

from core.names import new_id
from core.pubsub import messages
from core.pubsub.cancelling import raise_if_cancelled
from core.pubsub.messages import ALL_SERVERS, GOODBYE, HEARTBEAT, RESYNC_ALL, Publication
from core.pubsub.sender import RETRY_SECONDS, Sender

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_PROBES = 0.05


class Receiver:
    def __init__(
        self, sender: Sender, topics: Collection[str], dispatch: Callable[[Iterable[Publication]], None]
    ) -> None:
        self.sender, self.layer, self.topics, self.dispatch = sender, sender.layer, topics, dispatch
        self.active = sender.own_groups
        self.changed: set[str] = set()
        self.wake, self.settled = asyncio.Event(), asyncio.Event()
        self.probe, self.probe_returned = "", asyncio.Event()
        self.is_down = self.was_reconnected = self.hears_itself = False
        self.sign_of_life = asyncio.Event()
        # Others' silence is counted in our own heartbeats, which stop too if the fault is ours or Redis's.
        self.own_heartbeats = 0
        self.last_heard: dict[str, int] = {}

    def note_change(self, topic: str) -> None:
        self.changed.add(topic)
        self.wake.set()

    async def wait_active(self, topics: Collection[str]) -> None:
        while not self.is_down and any(one in self.topics and one not in self.active for one in topics):
            await self.settled.wait()

    def is_alive(self) -> bool:
        return self.hears_itself and not self.is_down

    async def run(self) -> None:
        while True:
            jobs: list[asyncio.Task[None]] = []
            try:
                channel = await self._connect()
                work = self._read(channel), self._keep_groups(channel), self._watch_connection()
                jobs = [asyncio.create_task(job) for job in work]
                await next(asyncio.as_completed(jobs))  # Each ends only by failing.
            except Exception as error:
                logger.warning("The channel layer is silent, listening again: %r", error)
                self._set_down(True)
            finally:
                self.active.clear()
                self.hears_itself = False
                for job in jobs:
                    job.cancel()
                await asyncio.gather(*jobs, return_exceptions=True)
            raise_if_cancelled()
            await asyncio.sleep(RETRY_SECONDS)

    async def _connect(self) -> str:
        async with asyncio.timeout(messages.SILENCE_SECONDS):
            await self.layer.reset()
            channel: str = await self.layer.new_channel()
            self.was_reconnected = False
            self.layer.call_on_reconnect(self._note_reconnection)
            await self.layer.group_add(ALL_SERVERS, channel)
            raise_if_cancelled()
        self.sender.own_channel = channel
        return channel

    def _set_down(self, is_down: bool) -> None:
        if is_down != self.is_down:
            self.is_down = is_down
            self.dispatch([RESYNC_ALL])
        self.settled.set()
        self.settled.clear()

    def _note_reconnection(self, _connection: Any) -> None:
        self.was_reconnected = True
        self.sign_of_life.set()

    async def _watch_connection(self) -> None:
        while not self.was_reconnected:
            self.sign_of_life.clear()
            async with asyncio.timeout(messages.SILENCE_SECONDS):
                await self.sign_of_life.wait()
        raise ConnectionError("Redis closed the connection.")

    # Subscribing.

    async def _keep_groups(self, channel: str) -> None:
        await self._confirm(channel)
        self.sender.send_heartbeat()
        self.changed = set(self.topics)
        while True:
            self.wake.clear()
            changed, self.changed = self.changed, set()
            gone = {topic for topic in changed & self.active if topic not in self.topics}
            new = {topic for topic in changed - self.active if topic in self.topics}
            await self._leave(gone, channel)
            await self._join(new, channel)
            raise_if_cancelled()
            self._set_down(False)
            await self.wake.wait()

    async def _leave(self, groups: set[str], channel: str) -> None:
        if groups:
            self.active -= groups
            async with self.sender.sending:  # A batch on its way still counts us as one of their members.
                pass
            for group in groups:
                await self.layer.group_discard(group, channel)

    async def _join(self, groups: set[str], channel: str) -> None:
        if groups:
            for group in groups:
                await self.layer.group_add(group, channel)
            await self._confirm(channel)
            self.active |= groups

    async def _confirm(self, channel: str) -> None:
        """`group_add` does not wait for Redis. But Redis subscribes in order, so a message that comes back
        from one more group proves that all before it are active.
        """
        self.probe = new_id()
        self.probe_returned.clear()
        await self.layer.group_add(self.probe, channel)
        while not self.probe_returned.is_set():
            raise_if_cancelled()
            await self.layer.group_send(self.probe, {"type": "probe", "group": self.probe})
            with suppress(TimeoutError):
                async with asyncio.timeout(SECONDS_BETWEEN_PROBES):
                    await self.probe_returned.wait()
        await self.layer.group_discard(self.probe, channel)

    # Receiving.

    async def _read(self, channel: str) -> None:
        while True:
            message = await self.layer.receive(channel)
            if message["type"] == "probe":
                if message["group"] == self.probe:
                    self.probe_returned.set()
            elif message["topic"] == ALL_SERVERS:
                self._hear(message["sender"], message["texts"])
            elif message["sender"] != self.sender.id:  # The hub has already delivered our own.
                self.dispatch((message["topic"], text) for text in message["texts"])

    def _hear(self, sender: str, texts: list[str]) -> None:
        if sender == self.sender.id:
            if HEARTBEAT in texts:
                self._hear_own_heartbeat()
            return
        self.last_heard[sender] = self.own_heartbeats
        if GOODBYE in texts:
            del self.last_heard[sender]
        if messages.RESYNC in texts:
            self.dispatch([RESYNC_ALL])

    def _hear_own_heartbeat(self) -> None:
        self.hears_itself = True
        self.sign_of_life.set()
        self.own_heartbeats += 1
        long_ago = self.own_heartbeats - messages.SILENCE_SECONDS / messages.HEARTBEAT_SECONDS
        if silent := [sender for sender, heard in self.last_heard.items() if heard <= long_ago]:
            for sender in silent:
                del self.last_heard[sender]
            self.dispatch([RESYNC_ALL])
