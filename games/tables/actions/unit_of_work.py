"""What the changes of one transaction leave to do: rows to write before its commit, news to send after."""

import msgspec
from django.db import transaction

from accounts.notices import outbox
from core import pubsub
from core.api.json import encode
from games.tables import store
from games.tables.actions import bot_scheduler


class UnitOfWork:
    """Changes are written as they are saved, unless the batch is `pooled`: then, when it is flushed."""

    def __init__(self, *, pooled: bool = False) -> None:
        self.pooled = pooled
        self.writes = store.Writes()
        self.notices: list[outbox.NewNotice] = []
        self.news: list[pubsub.Publication] = []
        self.due_soon: set[str] = set()
        transaction.on_commit(self._send, robust=True)

    def publish(self, topic: str, message: msgspec.Struct) -> None:
        self.news.append((topic, encode(message).decode()))

    def flush(self) -> None:
        self.writes.flush()
        outbox.record(self.notices)
        self.notices = []

    def _send(self) -> None:
        pubsub.publish(self.news)
        bot_scheduler.act_soon(self.due_soon)
