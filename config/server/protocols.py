"""uvicorn's protocols, with limits. Alone, they wait for ever for a client that stops reading or sending."""

import asyncio
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from config.server import request_body

SECONDS_UNREAD = 60
SECONDS_FOR_HEADERS = 30
SECONDS_FOR_BODY = request_body.SECONDS_TO_SEND + 5  # The application answers 408 first.
# Longer than Caddy's 120 s. If the server closed first, a request that the proxy had just sent would get 502.
SECONDS_IDLE = 130
SECONDS_TO_CLOSE = 1
SECONDS_BEFORE_KEEPALIVE = 28  # The app pings every 24 s, and some proxies close a socket after 30 s.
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
    """All of a request but its body counts as headers: trailers and the lines between chunks too."""

    timer: asyncio.TimerHandle | None = None
    in_request = False
    in_body = False
    header_bytes = 0
    running_cycle: RequestResponseCycle | None = None

    def abort_after(self, seconds: int | None) -> None:
        if self.timer:
            self.timer.cancel()
        self.timer = self.loop.call_later(seconds, self.transport.abort) if seconds else None

    def begin_request(self) -> None:
        if not self.in_request:
            self.in_request = True
            self.abort_after(SECONDS_FOR_HEADERS)

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self.abort_after(SECONDS_IDLE)

    def data_received(self, data: bytes) -> None:
        self.begin_request()  # Blank lines before a request begin no message.
        self.header_bytes += len(data)
        super().data_received(data)
        if self.header_bytes > MAX_HEADER_BYTES:
            self.transport.abort()

    def on_message_begin(self) -> None:
        self.begin_request()
        super().on_message_begin()

    def on_header(self, name: bytes, value: bytes) -> None:
        if not self.in_body:  # uvicorn would add a trailer to the headers, where a proxy has not checked it.
            super().on_header(name, value)

    def on_headers_complete(self) -> None:
        self.in_body = True
        self.abort_after(SECONDS_FOR_BODY)
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self.header_bytes -= len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self.in_request, self.in_body, self.header_bytes = False, False, 0
        # If it was answered early, the rest of its body has stopped uvicorn's own idle timer.
        answered = self.cycle and self.cycle.response_complete and not self.parser.should_upgrade()
        self.abort_after(SECONDS_IDLE if answered else None)
        super().on_message_complete()

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self.running_cycle = cycle
        super()._start_asgi_task(cycle, app)

    def connection_lost(self, exc: Exception | None) -> None:
        self.abort_after(None)
        if self.running_cycle:  # With pipelined requests, uvicorn marks only the last one.
            self.running_cycle.disconnected = True
        super().connection_lost(exc)


class WebSocketProtocol(WriteTimeoutMixin, WebSocketsSansIOProtocol):
    heard_at = 0.0

    def data_received(self, data: bytes) -> None:
        """The application never sees pings or fragments, so it can't limit the memory that they use."""
        self.heard_at = self.loop.time()
        super().data_received(data)
        if len(self.frames) > MAX_FRAGMENTS or self.transport.get_write_buffer_size() > MAX_UNREAD_BYTES:
            self.transport.abort()

    def send_keepalive_ping(self) -> None:
        """Only to a client that has been quiet. A page on screen never is."""
        if (left := self.heard_at + (self.ping_interval or 0) - self.loop.time()) > 1:
            self.ping_timer = self.loop.call_later(left, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    async def send(self, message: Any) -> None:
        if message["type"] == "websocket.close" and not self.writable.is_set():
            # uvicorn waits for the client to read before it closes, and goes on receiving meanwhile.
            self.loop.call_later(SECONDS_TO_CLOSE, self.transport.abort)
        await super().send(message)
