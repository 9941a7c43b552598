"""One request to an address that a player supplied. It has a time limit, and reads no body."""

import socket
import ssl
import time
from base64 import b64encode
from collections.abc import Mapping
from contextlib import closing, suppress
from functools import cache
from ipaddress import ip_address
from threading import Timer
from typing import Any
from urllib.parse import urljoin

import certifi
from requests import Request, Response
from requests.adapters import HTTPAdapter
from requests_hardened.ip_filter import InvalidIPAddress
from requests_hardened.ip_filter_adapter import IPFilterAdapter
from urllib3.connection import HTTPConnection
from urllib3.exceptions import HTTPError

from accounts.notices.transports import guard
from accounts.notices.transports.failure import Problem, Undelivered

TIME_LIMIT = 10.0
MAX_REDIRECTS = 2


def send(url: str, body: bytes, headers: Mapping[str, str], method: str = "POST") -> None:
    """Returns once the receiver has accepted the request, and raises Undelivered otherwise."""
    for _ in range(MAX_REDIRECTS + 1):
        try:
            target = guard.parse(url)
            answer = _exchange(target, method, body, headers)
            status, location = answer.status_code, answer.headers.get("Location", "")
            url = urljoin(url, location)
        except InvalidIPAddress:
            raise Undelivered(Problem.NOT_ALLOWED) from None
        except (OSError, HTTPError, ValueError):
            raise Undelivered(Problem.UNREACHABLE) from None
        if 200 <= status < 300:
            return
        if not (300 <= status < 400 and location and target.listed):
            break
    retry_after = answer.headers.get("Retry-After", "")
    wait = int(retry_after) if retry_after.isdecimal() and len(retry_after) < 10 else 0
    raise Undelivered(_problem(status), wait)


def _problem(status: int) -> Problem:
    if 300 <= status < 400:
        return Problem.REDIRECTED
    if status in (404, 410):
        return Problem.GONE
    return Problem.REFUSED if 400 <= status < 500 and status not in (408, 429) else Problem.UNREACHABLE


def _exchange(target: guard.Target, method: str, body: bytes, headers: Mapping[str, str]) -> Response:
    """Calls the adapter, because a Session would read a redirect's whole body and use the host's proxy."""
    if guard.is_refused_without_lookup(target):
        raise Undelivered(Problem.NOT_ALLOWED)
    headers = {"User-Agent": "Tablee", **headers}
    if target.login:
        headers.setdefault("Authorization", f"Basic {b64encode(target.login.encode()).decode()}")
    request = Request(method, target.origin + target.path, headers, data=body).prepare()
    adapter = _Adapter() if target.listed else _PublicAdapter(target.secure)
    with closing(adapter), adapter.send(request, stream=True, timeout=TIME_LIMIT) as answer:
        return answer


class _DeadlineMixin(HTTPConnection):
    """requests' timeout restarts with each byte, so a receiver could hold a worker by answering slowly."""

    timer: Timer | None = None

    def connect(self) -> None:
        deadline = time.monotonic() + TIME_LIMIT
        super().connect()
        self.timer = Timer(deadline - time.monotonic(), _shut_down, [self.sock])
        self.timer.daemon = True
        self.timer.start()

    def close(self) -> None:
        if self.timer:
            self.timer.cancel()
        super().close()


def _shut_down(connected: socket.socket) -> None:
    with suppress(OSError):
        connected.shutdown(socket.SHUT_RDWR)


class _Adapter(HTTPAdapter):
    def get_connection_with_tls_context(self, *arguments: Any, **options: Any) -> Any:
        pool: Any = super().get_connection_with_tls_context(*arguments, **options)
        pool.ConnectionCls = type("Connection", (_DeadlineMixin, pool.ConnectionCls), {})
        return pool

    def cert_verify(self, conn: Any, url: str, verify: Any, cert: Any) -> None:
        """requests alone would not trust the system's certificates, where a host adds its own."""
        if conn.scheme == "https":
            conn.conn_kw["ssl_context"] = _tls()


class _PublicAdapter(_Adapter, IPFilterAdapter):  # type: ignore[misc]
    """The library looks the name up once, refuses a private address, and connects to the one it checked."""

    def get_connection_with_tls_context(self, *arguments: Any, **options: Any) -> Any:
        pool = super().get_connection_with_tls_context(*arguments, **options)
        if not guard.is_public(ip_address(pool.host)):
            raise InvalidIPAddress(pool.host)
        return pool


@cache
def _tls() -> ssl.SSLContext:
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())  # Some builds of Python find no system certificates.
    return context
