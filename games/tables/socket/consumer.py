"""One WebSocket for each player, for all of their tables."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.utils import timezone
from msgspec import UNSET, Struct

from accounts import presence
from core import pubsub
from core.api.json import encode, read_object
from core.errors import ApiError, not_authenticated, unavailable
from core.pubsub import HANG_UP
from games.tables import move_queue
from games.tables.socket import handshake, schemas

logger = logging.getLogger(__name__)

MOST_UNREAD_CHARACTERS = 2_000_000
FLOOD_MESSAGES, FLOOD_SECONDS = 300, 10
LOGGED_OUT, MISBEHAVED = 4401, 1008

_tasks: set[asyncio.Task[None]] = set()


def _in_background(job: Coroutine[Any, Any, None]) -> None:
    task = asyncio.create_task(job)
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)


class Socket(AsyncWebsocketConsumer):
    caller: handshake.Caller
    looking_at: str | None = None
    unread = 0
    flood_count, flood_since = 0, 0.0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """The stock loop gives each socket a channel and each message a task and a thread hop."""
        self.scope, self.base_send = scope, send
        self.outbox: list[str] = []
        self.board = pubsub.start()
        await receive()
        try:
            self.caller = await move_queue.read(handshake.identify, scope)
        except (ApiError, OperationalError, InterfaceError):
            await self.close()
            return
        await self.accept()
        try:
            async with asyncio.timeout(None) as self.life:
                self._subscribe()
                await self._greet()
                while (event := await receive())["type"] == "websocket.receive":
                    await self.receive(event.get("text"), event.get("bytes"))
        except TimeoutError:
            await self._say_goodbye()
        finally:
            self._unsubscribe()

    def _topics(self) -> list[str]:
        caller = self.caller
        return [topic for topic in (caller.player_id, caller.credential_id, caller.watch_code) if topic]

    def _subscribe(self) -> None:
        self.close_code: int | None = None
        for topic in self._topics():
            self.board.listen(topic, self)
        if self.caller.player_id:
            presence.arrive(self.caller.player_id)

    def _unsubscribe(self) -> None:
        self.close_code = self.close_code or 1000
        for topic in self._topics():
            self.board.leave(topic, self)
        if self.caller.player_id:
            self._look_at(None)
            presence.depart(self.caller.player_id)

    async def _greet(self) -> None:
        """The order to hang up may be among the news that was missed, so the credential is checked again."""
        try:
            if self.caller.player_id and not await move_queue.read(handshake.still_valid, self.caller):
                self._hang_up(LOGGED_OUT)
        except (OperationalError, InterfaceError):
            self._hang_up(1011)
        self._reply(schemas.Ready(timezone.now()))

    def _hang_up(self, code: int) -> None:
        if self.close_code is None:
            self.close_code = code
            self.life.reschedule(0)

    async def _say_goodbye(self) -> None:
        try:
            await asyncio.wait_for(self.close(self.close_code), 1)
        except (TimeoutError, OSError, RuntimeError):
            logger.debug("A socket did not take its closing message")

    # News from the switchboard.

    def catch_up(self) -> None:
        _in_background(self._greet())

    def hear(self, text: str) -> None:
        if text == HANG_UP:
            self._hang_up(LOGGED_OUT)
        elif self.unread > MOST_UNREAD_CHARACTERS:
            self._hang_up(MISBEHAVED)
        elif self.close_code is None:
            if not self.unread:
                _in_background(self._write())
            self.unread += len(text)
            self.outbox.append(text)

    async def _write(self) -> None:
        try:
            while self.outbox and self.close_code is None:
                texts, self.outbox = self.outbox, []
                for text in texts:
                    await self.send(text)
                self.unread -= sum(map(len, texts))
        except (OSError, RuntimeError):  # The client has gone, which the reading side is about to learn.
            self.outbox = []

    def _reply(self, message: Struct) -> None:
        self.hear(encode(message).decode())

    # Messages from the client.

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        ref = None
        if self._floods():
            self._hang_up(MISBEHAVED)
            await asyncio.sleep(0)
            return
        try:
            data = read_object(bytes_data or (text_data or "").encode())
            ref = schemas.ref_of(data)
            self._reply(await self._answer(schemas.read(data), ref))
        except Exception as error:
            if not isinstance(error, ApiError):
                logger.error("A socket's message failed", exc_info=error)
            refused = (error if isinstance(error, ApiError) else unavailable()).body(self.caller.language)
            self._reply(schemas.Refused(ref, refused.code, refused.detail))

    def _floods(self) -> bool:
        if (now := time.monotonic()) - self.flood_since > FLOOD_SECONDS:
            self.flood_count, self.flood_since = 0, now
        self.flood_count += 1
        return self.flood_count > FLOOD_MESSAGES and settings.RATE_LIMITS

    async def _answer(self, message: schemas.ClientMessage, ref: str | None) -> Struct:
        if isinstance(message, schemas.Ping):
            return await self._pong(message.table or None, message.looking is True)
        if isinstance(message, schemas.Watch):
            return schemas.Ack(ref, await self._watch(message.code))
        if not self.caller.player_id:
            raise not_authenticated()
        seat = None if message.seat is UNSET else message.seat
        seq = await move_queue.move(
            message.table, self.caller.player_id, message.decision, message.move, seat
        )
        return schemas.Ack(ref, seq)

    async def _pong(self, table_id: str | None, looking: bool) -> schemas.Pong:
        seq = await move_queue.read(handshake.seq_for, self.caller, table_id) if table_id else None
        self._look_at(table_id if looking and seq is not None else None)
        if table_id is None or seq is None:
            return schemas.Pong(timezone.now())
        return schemas.Pong(timezone.now(), table_id, seq)

    def _look_at(self, table_id: str | None) -> None:
        if player_id := self.caller.player_id:
            if self.looking_at not in (None, table_id):
                presence.note_not_looking(player_id, str(self.looking_at))
            if table_id:
                presence.note_looking(player_id, table_id)
            self.looking_at = table_id

    async def _watch(self, code: str | None) -> int:
        """The code is checked before it is listened to, since a player's id is a topic too."""
        seq = await move_queue.read(handshake.watched_seq, code) if code is not None else 0
        if self.caller.watch_code:
            self.board.leave(self.caller.watch_code, self)
        self.caller.watch_code = code
        if code:
            self.board.listen(code, self)
        return seq


application = Socket.as_asgi()
