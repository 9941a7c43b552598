"""Runs Django's WSGI handler in a few threads. A request passes to its thread once, and back once.

Django's own ASGI handler would start a thread, and so a database connection, for each request.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from contextvars import copy_context
from io import BytesIO
from tempfile import TemporaryFile
from typing import Any

from a2wsgi.wsgi import build_environ
from django.conf import settings
from django.db import close_old_connections
from django.http import FileResponse

from config.server.request_body import Application
from core.api.downloads import IN_MEMORY_BYTES

PART_BYTES = 256 * 1024


def run_in_threads(django: Callable[..., Any], count: int) -> Application:
    """The first message that it receives must hold the whole body."""
    threads = ThreadPoolExecutor(count, "http")

    async def application(scope: Any, receive: Any, send: Any) -> None:
        request_body: Any = BytesIO((await receive())["body"])
        # In a context of its own, so that its language does not last into the thread's next request.
        start, body = await asyncio.get_running_loop().run_in_executor(
            threads, copy_context().run, _respond, django, build_environ(scope, request_body)
        )
        if isinstance(body, bytes):
            await send(start)
            await send({"type": "http.response.body", "body": body})
        else:
            await _send_in_parts(start, body, send)

    return application


def _respond(django: Callable[..., Any], environ: Any) -> tuple[dict[str, Any], Any]:
    """ASGI's first message, and the body: as bytes if it is short, or else as a streaming response."""
    start: dict[str, Any] = {"type": "http.response.start"}

    def start_response(status: str, headers: list[tuple[str, str]]) -> None:
        start["status"] = int(status[:3])
        start["headers"] = [
            (name.lower().encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers
        ]

    response = django(environ, start_response)
    if isinstance(response, FileResponse):
        response.block_size = PART_BYTES
        is_stream = int(response.get("Content-Length", "0")) > IN_MEMORY_BYTES
    else:
        is_stream = response.streaming
    if is_stream:
        close_old_connections()  # Closing the response would do it, but that happens in another thread.
        return start, response
    with closing(response):
        body = b"".join(response)
    return start, body if len(body) <= IN_MEMORY_BYTES else _on_disk(body)


def _on_disk(body: bytes) -> FileResponse | bytes:
    """A client that reads slowly would otherwise hold it in memory. With a full disk, it stays there."""
    with suppress(OSError), ExitStack() as stack:
        file = stack.enter_context(TemporaryFile(dir=settings.DATA_DIR))
        file.write(body)
        file.seek(0)
        stack.pop_all()  # The response closes the file.
        response = FileResponse(file)
        response.block_size = PART_BYTES
        return response
    return body


async def _send_in_parts(start: dict[str, Any], response: Any, send: Any) -> None:
    """A part is read once the client has taken the last one. No thread waits for the client."""
    try:
        await send(start)
        parts = iter(response)
        while (part := await asyncio.to_thread(next, parts, None)) is not None:
            await send({"type": "http.response.body", "body": part, "more_body": True})
        await send({"type": "http.response.body"})
    finally:
        await asyncio.to_thread(response.close)
