"""Carries messages from any thread of any process to the sockets that subscribe to their topic.

A server hands its own sockets their messages directly (`hub`). With Redis, each topic is also a group of
the Channels layer. Every process sends to those groups (`sender`), and a server is in the groups of its own
sockets alone (`receiver`). One more group, of all servers, carries each process's heartbeat.

Messages are only signals: whenever one may have been lost, sockets resync, which tells their clients to
fetch the state again. Messages are not numbered, since no server sees them all. Instead, each stage of the
way has someone who knows that it failed:

1. From the commit to Redis, if the sender lives. A batch fails or times out, or the queue is full. The
   sender then adds `RESYNC_ALL` to its batches, until Redis has taken one.
2. The same, if the sender is killed, frozen or cut off. Its heartbeat stops, and each server resyncs after
   `SILENCE_SECONDS`. A process that stops cleanly says so after its last message, and causes none.
3. From Redis to a server. Redis writes every message, in order, to each connection that is subscribed, or
   else closes that connection. So a server misses nothing, `RESYNC_ALL` included, while its connection
   lasts. If it is replaced, or the server's own heartbeat does not come back for `SILENCE_SECONDS`, the
   server resyncs, subscribes afresh, and resyncs again once that is confirmed.
4. Before a subscription is active. A socket awaits `wait_active` before it reads the state or tells its
   client to. That returns early only while the layer is down, and the second resync of 3 is then to come.

A loss is thus known within `SILENCE_SECONDS`, and the last socket is told `SECONDS_FOR_ALL_RESYNCS` later.
Two cases escape: a process that dies before a server has heard its first heartbeat, and, with no Redis,
any process but the server. For the table on a page, `games.tables.socket.known_seq` covers both. For a
logout, `games.tables.socket.logins` covers the second.
"""

import asyncio
import threading
from collections.abc import Iterable
from functools import partial

import msgspec
from django.conf import settings
from django.db import transaction

from core.api.json import encode
from core.pubsub.hub import Hub
from core.pubsub.messages import CLOSE, RESYNC, RESYNC_ALL, Publication, Subscriber
from core.pubsub.sender import Sender

__all__ = ["CLOSE", "RESYNC", "RESYNC_ALL", "Hub", "Publication", "Subscriber"]

_current: Hub | Sender | None = None
_starting = threading.Lock()


def start() -> Hub:
    """The hub of the running event loop, which serves the sockets."""
    global _current
    loop = asyncio.get_running_loop()
    with _starting:
        if not isinstance(_current, Hub) or _current.loop is not loop:
            if _current and not _current.loop.is_closed():
                _current.cancel()
            _current = Hub(loop)
        return _current


def start_sending() -> None:
    """For a process with no sockets. Called before its first commit, it lets servers notice its death."""
    global _current
    if _current is None and settings.REDIS_URL:
        with _starting:
            if _current is None:
                loop = asyncio.new_event_loop()
                threading.Thread(target=loop.run_forever, name="pubsub", daemon=True).start()
                _current = Sender(loop)


def stop() -> None:
    """For a process that is about to end. Without this, every client of the site would catch up."""
    if _current and not _current.loop.is_closed():
        _current.stop()


def publish(publications: Iterable[Publication]) -> None:
    start_sending()
    if _current:
        _current.publish(publications)


def publish_on_commit(topic: str, message: msgspec.Struct) -> None:
    transaction.on_commit(partial(publish, [(topic, encode(message).decode())]))


def close_sockets(topic: str) -> None:
    transaction.on_commit(partial(publish, [(topic, CLOSE)]))


def is_alive() -> bool:
    """Whether this server's sockets get their messages. With Redis, its own heartbeat must come back."""
    return isinstance(_current, Hub) and _current.is_alive()
