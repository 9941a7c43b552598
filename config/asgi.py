"""Sockets run on the event loop. HTTP runs in a few threads, which suits SQLite better than one each."""

import os
from typing import Any

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application
from django.utils.module_loading import import_string

from config.metrics import SOCKETS
from config.web.bodies import read_first

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

HTTP_THREADS = 4

# With no bound on the queue of an answer's parts, a slow reader never holds a thread.
django: Any = get_wsgi_application()
http = read_first(WSGIMiddleware(django, workers=HTTP_THREADS, send_queue_size=0))


async def lifespan(receive: Any, send: Any) -> None:
    await receive()
    import_string("accounts.live.start")()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await send({"type": "lifespan.shutdown.complete"})


async def application(scope: dict[str, Any], receive: Any, send: Any) -> None:
    if scope["type"] == "http":
        await http(scope, receive, send)
    elif scope["type"] == "lifespan":
        await lifespan(receive, send)
    elif scope["path"] == "/ws/":
        with SOCKETS.track_inprogress():
            await import_string("games.live.socket.application")(scope, receive, send)
    else:
        await send({"type": "websocket.close"})
