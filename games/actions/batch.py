"""What the changes of one transaction leave to do: rows to write before its commit, news to send after."""

import msgspec
from django.db import transaction

from accounts.api.kit.json import encode
from accounts.live import switchboard
from accounts.notices import outbox
from games import store
from games.actions import hurry


class Batch:
    """Changes are written as they are saved, unless the batch is `pooled`: then, when it is flushed."""

    def __init__(self, *, pooled: bool = False) -> None:
        self.pooled = pooled
        self.writes = store.Writes()
        self.notices: list[outbox.News] = []
        self.news: list[switchboard.News] = []
        self.due_soon: set[str] = set()
        transaction.on_commit(self._send, robust=True)

    def tell(self, topic: str, message: msgspec.Struct) -> None:
        self.news.append((topic, encode(message).decode()))

    def flush(self) -> None:
        self.writes.flush()
        outbox.record(self.notices)
        self.notices = []

    def _send(self) -> None:
        switchboard.publish(self.news)
        hurry.act_soon(self.due_soon)
