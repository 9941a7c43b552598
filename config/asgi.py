"""Sockets run on the event loop. HTTP runs in a few threads."""

from typing import Any

from django.core.wsgi import get_wsgi_application

django: Any = get_wsgi_application()  # It loads the models, which the imports below need.

from config.server.bodies import read_first  # noqa: E402
from config.server.metrics import SOCKETS  # noqa: E402
from config.server.threads import in_threads  # noqa: E402
from core import pubsub  # noqa: E402
from games.tables.socket import routing  # noqa: E402

# Enough for moves to share their commits. With the other threads, they fit in PostgreSQL's pool.
HTTP_THREADS = 12

http = read_first(in_threads(django, HTTP_THREADS))


async def lifespan(receive: Any, send: Any) -> None:
    await receive()
    pubsub.start()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await send({"type": "lifespan.shutdown.complete"})


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] == "http":
        await http(scope, receive, send)
    elif scope["type"] == "lifespan":
        await lifespan(receive, send)
    else:
        with SOCKETS.track_inprogress():
            await routing.application(scope, receive, send)
