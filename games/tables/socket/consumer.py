"""A player's one WebSocket, for all of their tables."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.utils import timezone
from msgspec import UNSET, Struct

from accounts import presence
from core import db_threads, pubsub
from core.api.json import encode, read_object
from core.errors import ApiError, not_authenticated, unavailable
from core.names import tidy_id
from games.tables.actions.moves import MoveRequest
from games.tables.move_queue import move_queue
from games.tables.socket import handshake, logins, schemas
from games.tables.socket.following import Following
from games.tables.socket.known_seq import KnownSeq
from games.tables.socket.pongs import Pongs
from games.tables.socket.watching import WatchFeed

logger = logging.getLogger(__name__)

MOST_UNSENT_CHARACTERS = 2_000_000
FLOOD_MESSAGES, FLOOD_SECONDS = 300, 10
LOGGED_OUT, POLICY_VIOLATION, SERVER_ERROR = 4401, 1008, 1011

# The event loop keeps only weak references to its tasks.
_tasks: set[asyncio.Task[None]] = set()


def _in_background(job: Coroutine[Any, Any, None]) -> None:
    task = asyncio.create_task(job)
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)


class PlayerConsumer(AsyncWebsocketConsumer):
    """It has no channel of its own: messages come through `core.pubsub`."""

    caller: handshake.Caller
    is_open = False
    following: Following | None = None
    flushing: asyncio.Task[None] | None = None
    unsent_characters = 0
    flood_count, flood_since = 0, 0.0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels' own loop adds a task and a thread hop to each message, so a move costs 40% more."""
        self.scope, self.base_send = scope, send
        try:
            with suppress(StopConsumer):
                while message := await receive():
                    await getattr(self, get_handler_name(message))(message)
        finally:
            if self.is_open:
                self._unsubscribe()

    # Opening and closing.

    async def connect(self) -> None:
        self.pubsub = pubsub.start()
        self.unsent: list[str] = []
        try:
            self.caller = await db_threads.run(handshake.identify, self.scope)
        except (ApiError, OperationalError, InterfaceError):
            await self.close()
            return
        await self.accept()
        self.is_open = True
        self.known = KnownSeq(self.caller)
        self.pongs = Pongs(self.known, self._reply)
        self.watcher: pubsub.Subscriber = (
            WatchFeed(self, self.known, self.caller.reader_id) if self.caller.reader_id else self
        )
        for topic, subscriber in self._subscriptions():
            self.pubsub.subscribe(topic, subscriber)
        if self.caller.player_id:
            presence.arrive(self.caller.player_id)
        if self.caller.credential_id:
            logins.note_opened(self.caller.credential_id)
        await self._send_ready()

    def _unsubscribe(self) -> None:
        self.is_open, self.unsent = False, []
        for topic, subscriber in self._subscriptions():
            self.pubsub.unsubscribe(topic, subscriber)
        if self.following:
            self.following.follow([])
        self.pongs.close()
        if self.caller.player_id:
            presence.depart(self.caller.player_id)
        if self.caller.credential_id:
            logins.note_closed(self.caller.credential_id)

    def _subscriptions(self) -> list[tuple[str, pubsub.Subscriber]]:
        caller = self.caller
        topics = (caller.player_id, self), (caller.credential_id, self), (caller.watch_code, self.watcher)
        return [(topic, subscriber) for topic, subscriber in topics if topic]

    async def _send_ready(self) -> None:
        """The credential is checked each time, because a logout message may have been lost."""
        await self.pubsub.wait_active(*(topic for topic, _ in self._subscriptions()))
        try:
            if self.caller.player_id and not await db_threads.run(handshake.is_still_logged_in, self.caller):
                self._close_with(LOGGED_OUT)
        except (OperationalError, InterfaceError):
            self._close_with(SERVER_ERROR)
        self._reply(schemas.Ready(timezone.now()))

    def _close_with(self, code: int) -> None:
        if self.is_open:
            self._unsubscribe()
            _in_background(self._send_close(code))

    async def _send_close(self, code: int) -> None:
        with suppress(OSError, RuntimeError):  # The client has already gone.
            await self.close(code)

    # From the server to the client. `core.pubsub` calls the first two.

    def resync(self) -> None:
        if self.is_open:
            self.known.forget()
            _in_background(self._send_ready())

    def deliver(self, text: str) -> None:
        if text == pubsub.CLOSE:
            self._close_with(LOGGED_OUT)
        else:
            self.known.note_push(text)
            self._queue(text)

    def _queue(self, text: str) -> None:
        if self.unsent_characters > MOST_UNSENT_CHARACTERS:
            self._close_with(POLICY_VIOLATION)
        elif self.is_open:
            if not self.unsent_characters:
                self.flushing = asyncio.create_task(self._flush())
            self.unsent_characters += len(text)
            self.unsent.append(text)

    async def _flush(self) -> None:
        with suppress(OSError, RuntimeError):  # The client has gone, and the consumer is about to end.
            while self.unsent:
                texts, self.unsent = self.unsent, []
                for text in texts:
                    await self.send(text)
                self.unsent_characters -= sum(map(len, texts))
        self.flushing = None

    def _reply(self, message: Struct) -> None:
        self._queue(encode(message).decode())

    # From the client to the server.

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self._is_flooding():
            self._close_with(POLICY_VIOLATION)
        if not self.is_open:
            return
        ref = None
        try:
            data = read_object(bytes_data or (text_data or "").encode())
            ref = schemas.ref_of(data)
            await self._answer(schemas.read(data), ref)
        except Exception as error:
            if not isinstance(error, ApiError):
                logger.error("A socket's message failed", exc_info=error)
            body = (error if isinstance(error, ApiError) else unavailable()).body(self.caller.language)
            self._reply(schemas.Refused(ref, body.code, body.detail))

    def _is_flooding(self) -> bool:
        if (now := time.monotonic()) - self.flood_since > FLOOD_SECONDS:
            self.flood_count, self.flood_since = 0, now
        self.flood_count += 1
        return self.flood_count > FLOOD_MESSAGES and settings.RATE_LIMITS

    async def _answer(self, message: schemas.ClientMessage, ref: str | None) -> None:
        match message:
            case schemas.PlayMove():
                self._reply(schemas.Ack(ref, await self._move(message)))
            case schemas.Ping():
                await self.pongs.answer(message)
            case schemas.Watch():
                self._reply(schemas.Ack(ref, await self._watch(message.code)))
            case schemas.Follow():
                await self._follow(message.tables)
                self._reply(schemas.Ack(ref, 0))

    async def _follow(self, table_ids: list[str]) -> None:
        if not self.caller.player_id:
            raise not_authenticated()
        if not self.following:
            self.following = Following(self, self.pubsub, self.known, self.caller.player_id)
        self.following.follow(table_ids)
        await self.following.wait_active()

    async def _move(self, message: schemas.PlayMove) -> int:
        if not self.caller.player_id:
            raise not_authenticated()
        seat = None if message.seat is UNSET else message.seat
        request = MoveRequest(message.table, self.caller.player_id, message.decision, message.move, seat)
        return (await move_queue.play_async(request)).seq

    async def _watch(self, code: str | None) -> int:
        """The code is checked first, or a client could subscribe to any topic, such as a player's id."""
        code = code and tidy_id(code)
        if code is not None:
            await db_threads.run(handshake.watched_seq, code)
        if self.is_open:  # It may have been closed during the query.
            if self.caller.watch_code:
                self.pubsub.unsubscribe(self.caller.watch_code, self.watcher)
            self.caller.watch_code = code
            if code:
                self.pubsub.subscribe(code, self.watcher)
        self.known.forget()
        if not code:
            return 0
        await self.pubsub.wait_active(code)
        return await db_threads.run(handshake.watched_seq, code)  # It may have changed before that.
