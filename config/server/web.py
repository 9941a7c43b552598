"""The web server of `tablee serve`: uvicorn, with our limits and tuning."""

import asyncio
import errno
import gc
import socket
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

import uvicorn
from django.core.exceptions import ImproperlyConfigured

from config.server import protocols

SECONDS_TO_FINISH = 10
# Above the API's limit, so that a message a little too large gets an error that says so.
MAX_SOCKET_BYTES = 1024 * 1024


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if (ipv6 := ":" in host) else socket.AF_INET
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        return socket.create_server(address, family=family, backlog=2048, dualstack_ipv6=ipv6)
    except (OSError, UnicodeError) as error:
        problems: dict[int | None, str] = {
            errno.EADDRINUSE: f"Port {port} is in use. Stop what uses it, or change --port or TABLEE_PORT.",
            errno.EACCES: f"This user may not listen on port {port}. Set TABLEE_PORT to 1024 or more.",
        }
        elsewhere = f"Can't listen on {host}. Set TABLEE_HOST to an address of this machine, or unset it."
        raise ImproperlyConfigured(problems.get(getattr(error, "errno", None), elsewhere)) from None


def raise_open_files_limit() -> None:
    """Each socket takes a file descriptor, and the usual limit is 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = max(soft, 10_240) if hard == resource.RLIM_INFINITY else hard
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def tune_interpreter() -> None:
    # A full collection walks every object, idle sockets' included, while all moves wait.
    gc.freeze()
    # A move releases the GIL at each statement. While another thread works, it would wait 5 ms each time.
    sys.setswitchinterval(0.001)


class Server(uvicorn.Server):
    def __init__(
        self, on_ready: Callable[[], None], follow_address: Callable[[], Coroutine[Any, Any, None]]
    ) -> None:
        config = uvicorn.Config(
            "config.asgi:application",
            lifespan="on",
            http=protocols.HttpProtocol,
            ws=protocols.WebSocketProtocol,
            ws_max_size=MAX_SOCKET_BYTES,
            ws_ping_interval=protocols.SECONDS_BEFORE_KEEPALIVE,
            ws_per_message_deflate=False,  # It would double the memory of an idle socket.
            proxy_headers=False,  # The application reads them.
            timeout_keep_alive=protocols.SECONDS_IDLE,
            server_header=False,
            log_config=None,
            access_log=False,
            timeout_graceful_shutdown=SECONDS_TO_FINISH,
        )
        config.load()
        super().__init__(config)
        self.on_ready, self.follow_address = on_ready, follow_address

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        raise_open_files_limit()
        await super().startup(sockets)
        tune_interpreter()
        self.on_ready()
        # Here, and not in the lifespan: under plain uvicorn, the settings don't say where the server listens.
        self.following = asyncio.create_task(self.follow_address())

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.following.cancel()
        await asyncio.wait([self.following])
        await super().shutdown(sockets)
