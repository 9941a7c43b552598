"""Passes a watch link's messages to a logged-in watcher, who may have blocked someone at that table."""

import logging
from collections import deque

import msgspec

from accounts.appearance import Reader
from accounts.models import Block
from core import db_threads, pubsub
from core.api.json import encode
from core.errors import ApiError
from core.single_task import SingleTask
from games.tables import appearance, presenters, queries
from games.tables.socket.known_seq import KnownSeq

logger = logging.getLogger(__name__)

# Older ones are dropped. The client then finds a gap in `seq`, and fetches the table.
MAX_WAITING = 100


class WatchFeed:
    """All watchers share one message, so the names are changed here, and cost a move nothing."""

    def __init__(self, socket: pubsub.Subscriber, known: KnownSeq, reader_id: str) -> None:
        self.socket, self.known, self.reader_id = socket, known, reader_id
        self.waiting: deque[str] = deque(maxlen=MAX_WAITING)
        self.sender = SingleTask(self._pass_on)

    def deliver(self, text: str) -> None:
        self.known.note_push(text)  # A revoked link counts at once.
        self.waiting.append(text)
        self.sender.start()

    def resync(self) -> None:
        self.socket.resync()

    async def _pass_on(self) -> None:
        while self.waiting:
            try:
                self.socket.deliver(await db_threads.run(self._as_seen, self.waiting.popleft()))
            except ApiError:
                pass  # The link was revoked, which a later message says.
            except Exception:
                logger.exception("A watched table could not be shown")

    def _as_seen(self, text: str) -> str:
        message = msgspec.json.decode(text)
        if message["type"] != "watched" or not Block.objects.filter(blocker=self.reader_id).exists():
            return text
        loaded = appearance.seen_by(queries.load_by_watch_code(message["code"]), Reader(self.reader_id))
        message["table"]["seats"] = presenters.common(loaded, is_member=False).seats
        return encode(message).decode()
