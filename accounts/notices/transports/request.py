"""One request to an address that a player supplied: guarded, bounded in time, and its answer left unread."""

import socket
import ssl
from base64 import b64encode
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from functools import cache
from http.client import HTTPConnection, HTTPException
from threading import Timer
from urllib.parse import urljoin

import certifi

from accounts.notices.transports import guard
from accounts.notices.transports.failure import Problem, Undelivered

TIME_LIMIT = 10.0
MAX_REDIRECTS = 2


def send(url: str, body: bytes, headers: Mapping[str, str], method: str = "POST") -> None:
    """Returns once the receiver has accepted the request, and raises Undelivered otherwise."""
    for _ in range(MAX_REDIRECTS + 1):
        try:
            target = guard.parse(url)
            status, location, retry_after = _exchange(target, method, body, headers)
            url = urljoin(url, location)
        except (OSError, HTTPException, ValueError):
            raise Undelivered(Problem.UNREACHABLE) from None
        if 200 <= status < 300:
            return
        if not (300 <= status < 400 and location and target.listed):
            break
    wait = int(retry_after) if retry_after.isdecimal() and len(retry_after) < 10 else 0
    raise Undelivered(_problem(status), wait)


def _problem(status: int) -> Problem:
    if 300 <= status < 400:
        return Problem.REDIRECTED
    if status in (404, 410):
        return Problem.GONE
    return Problem.REFUSED if 400 <= status < 500 and status not in (408, 429) else Problem.UNREACHABLE


def _exchange(
    target: guard.Target, method: str, body: bytes, headers: Mapping[str, str]
) -> tuple[int, str, str]:
    headers = {"Host": target.origin.partition("//")[2], "User-Agent": "Tablee", **headers}
    if target.login:
        headers.setdefault("Authorization", f"Basic {b64encode(target.login.encode()).decode()}")
    with (
        socket.create_connection((guard.resolve(target), target.port), TIME_LIMIT) as plain,
        _cut_off(plain),
        closing(HTTPConnection(target.host, target.port)) as connection,
    ):
        connection.sock = _tls().wrap_socket(plain, server_hostname=target.host) if target.secure else plain
        connection.request(method, target.path, body, headers)
        with connection.getresponse() as answer:
            return answer.status, answer.getheader("Location", ""), answer.getheader("Retry-After", "")


@contextmanager
def _cut_off(connected: socket.socket) -> Iterator[None]:
    """A socket's timeout restarts with each byte, so a receiver that drips would hold a worker for ever."""

    def cut() -> None:
        with suppress(OSError):
            handle.shutdown(socket.SHUT_RDWR)

    with connected.dup() as handle:
        timer = Timer(TIME_LIMIT, cut)
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()


@cache
def _tls() -> ssl.SSLContext:
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())  # Some builds of Python find no system certificates.
    return context
