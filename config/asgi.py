"""The site as an ASGI application. Sockets run on the event loop, and HTTP in a few threads."""

from typing import Any

from channels.routing import ProtocolTypeRouter
from django.core.wsgi import get_wsgi_application

django: Any = get_wsgi_application()  # It loads the models, which the imports below need.

from config.host.address.tunnel_check import answer_checks  # noqa: E402
from config.server import lifespan  # noqa: E402
from config.server.hosts import refuse_sockets_of_unknown_hosts  # noqa: E402
from config.server.metrics import SOCKETS  # noqa: E402
from config.server.proxies import read_forwarded_headers  # noqa: E402
from config.server.request_body import read_body_first  # noqa: E402
from config.server.request_head import check_lengths  # noqa: E402
from config.server.threads import run_in_threads  # noqa: E402
from games.tables.socket import routing  # noqa: E402

# Enough for moves to share their commits. With the other threads, they fit in PostgreSQL's pool.
HTTP_THREADS = 12

http = read_body_first(run_in_threads(django, HTTP_THREADS))


@refuse_sockets_of_unknown_hosts
async def websocket(scope: Any, receive: Any, send: Any) -> None:
    with SOCKETS.track_inprogress():
        await routing.application(scope, receive, send)


application = ProtocolTypeRouter(
    {
        "http": check_lengths(answer_checks(read_forwarded_headers(http))),
        "websocket": check_lengths(answer_checks(read_forwarded_headers(websocket))),
        "lifespan": lifespan.application,
    }
)
