"""uvicorn's protocols, which on their own wait for ever on a client that never reads or never finishes."""

import asyncio
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

SECONDS_UNREAD = 60
SECONDS_FOR_HEADERS = 30
MOST_HEADER_BYTES = 128 * 1024
MOST_UNREAD_BYTES = 1_000_000
MOST_FRAGMENTS = 1000


class WriteTimeoutMixin(asyncio.Protocol):
    """Aborts, since closing would first wait for the client to read what is left."""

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


class Http(WriteTimeoutMixin, HttpToolsProtocol):
    headers_timer: asyncio.TimerHandle | None = None
    header_bytes = 0
    answering: RequestResponseCycle | None = None

    def await_headers(self) -> None:
        self.headers_timer = self.headers_timer or self.loop.call_later(
            SECONDS_FOR_HEADERS, self.transport.abort
        )

    def stop_awaiting_headers(self) -> None:
        if self.headers_timer:
            self.headers_timer.cancel()
        self.headers_timer, self.header_bytes = None, 0

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self.await_headers()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self.await_headers()

    def on_headers_complete(self) -> None:
        self.stop_awaiting_headers()
        super().on_headers_complete()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        self.header_bytes += len(data) if self.headers_timer else 0
        if self.header_bytes > MOST_HEADER_BYTES:
            self.transport.abort()

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self.answering = cycle
        super()._start_asgi_task(cycle, app)

    def connection_lost(self, exc: Exception | None) -> None:
        self.stop_awaiting_headers()
        if self.answering:  # Of pipelined requests, uvicorn tells only the last.
            self.answering.disconnected = True
        super().connection_lost(exc)


class WebSocket(WriteTimeoutMixin, WebSocketsSansIOProtocol):
    def data_received(self, data: bytes) -> None:
        """The application never sees pings or fragments, so it can't limit what they pile up."""
        super().data_received(data)
        if len(self.frames) > MOST_FRAGMENTS or self.transport.get_write_buffer_size() > MOST_UNREAD_BYTES:
            self.transport.abort()

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        super().on_task_complete(task)
        if not self.writable.is_set():  # The application has hung up on a client that doesn't read.
            self.transport.abort()
