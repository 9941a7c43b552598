"""Runs Django in a few threads, which suits SQLite better than one for each request.

A request crosses to its thread once, whole, and its answer once back, so a slow client never holds a thread.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import BytesIO
from typing import Any, cast

from a2wsgi.wsgi import build_environ

from config.server.bodies import Application


def in_threads(site: Callable[..., Any], count: int) -> Application:
    threads = ThreadPoolExecutor(count, "http")

    def answer(scope: Any, body: bytes) -> tuple[dict[str, Any], bytes]:
        start: dict[str, Any] = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            start["status"] = int(status[:3])
            start["headers"] = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]

        with closing(site(build_environ(scope, cast(Any, BytesIO(body))), start_response)) as parts:
            return start, b"".join(parts)

    async def application(scope: Any, receive: Any, send: Any) -> None:
        body = (await receive())["body"]
        start, content = await asyncio.get_running_loop().run_in_executor(threads, answer, scope, body)
        await send(start)
        await send({"type": "http.response.body", "body": content})

    return application
