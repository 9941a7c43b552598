"""uvicorn's protocols, with limits. Alone, they wait for ever for a client that stops reading or sending."""

import asyncio
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

SECONDS_UNREAD = 60
SECONDS_FOR_HEADERS = 30
SECONDS_TO_CLOSE = 1
MAX_HEADER_BYTES = 128 * 1024
MAX_UNREAD_BYTES = 1_000_000
MAX_FRAGMENTS = 1000


class WriteTimeoutMixin(asyncio.Protocol):
    """Drops a client that reads nothing. It aborts, because closing would wait for the client to read."""

    transport: asyncio.Transport
    loop: asyncio.AbstractEventLoop
    unread_timer: asyncio.TimerHandle | None = None

    def pause_writing(self) -> None:
        super().pause_writing()
        self.unread_timer = self.loop.call_later(SECONDS_UNREAD, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self.unread_timer:
            self.unread_timer.cancel()


class HttpProtocol(WriteTimeoutMixin, HttpToolsProtocol):
    headers_timer: asyncio.TimerHandle | None = None
    header_bytes = 0
    running_cycle: RequestResponseCycle | None = None

    def start_headers_timer(self) -> None:
        self.headers_timer = self.headers_timer or self.loop.call_later(
            SECONDS_FOR_HEADERS, self.transport.abort
        )

    def stop_headers_timer(self) -> None:
        if self.headers_timer:
            self.headers_timer.cancel()
        self.headers_timer, self.header_bytes = None, 0

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self.start_headers_timer()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self.start_headers_timer()

    def on_headers_complete(self) -> None:
        self.stop_headers_timer()
        super().on_headers_complete()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        self.header_bytes += len(data) if self.headers_timer else 0
        if self.header_bytes > MAX_HEADER_BYTES:
            self.transport.abort()

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self.running_cycle = cycle
        super()._start_asgi_task(cycle, app)

    def connection_lost(self, exc: Exception | None) -> None:
        self.stop_headers_timer()
        if self.running_cycle:  # With pipelined requests, uvicorn marks only the last one.
            self.running_cycle.disconnected = True
        super().connection_lost(exc)


class WebSocketProtocol(WriteTimeoutMixin, WebSocketsSansIOProtocol):
    def data_received(self, data: bytes) -> None:
        """The application never sees pings or fragments, so it can't limit the memory that they use."""
        super().data_received(data)
        if len(self.frames) > MAX_FRAGMENTS or self.transport.get_write_buffer_size() > MAX_UNREAD_BYTES:
            self.transport.abort()

    async def send(self, message: Any) -> None:
        if message["type"] == "websocket.close" and not self.writable.is_set():
            # uvicorn waits for the client to read before it closes, and goes on receiving meanwhile.
            self.loop.call_later(SECONDS_TO_CLOSE, self.transport.abort)
        await super().send(message)
