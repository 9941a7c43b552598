"""uvicorn's WebSocket protocol, which on its own would wait for ever on a client that never reads."""

from asyncio import TimerHandle

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

SECONDS_UNREAD = 10
MOST_UNREAD_BYTES = 1_000_000
MOST_FRAGMENTS = 1000


class Protocol(WebSocketsSansIOProtocol):
    impatience: TimerHandle | None = None

    def pause_writing(self) -> None:
        super().pause_writing()
        self.impatience = self.loop.call_later(SECONDS_UNREAD, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self.impatience:
            self.impatience.cancel()

    def data_received(self, data: bytes) -> None:
        """The application never sees pings or fragments, so it can't limit what they pile up."""
        super().data_received(data)
        if len(self.frames) > MOST_FRAGMENTS or self.transport.get_write_buffer_size() > MOST_UNREAD_BYTES:
            self.transport.abort()
