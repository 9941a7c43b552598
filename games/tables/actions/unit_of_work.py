"""Collects what one transaction must write before its commit, and publish after it."""

import msgspec
from django.db import transaction

from accounts.notices import outbox
from core import pubsub
from core.api.json import encode
from games.models import Table
from games.tables import signals, store
from games.tables.actions import bot_scheduler
from games.tables.loaded import LoadedTable


class UnitOfWork:
    """Each save is written at once, unless `defer_writes` is set: then all are written by `flush`."""

    def __init__(self, *, defer_writes: bool = False) -> None:
        self.defer_writes = defer_writes
        self.writes = store.Writes()
        self.notices: list[outbox.NewNotice] = []
        self.publications: list[pubsub.Publication] = []
        self.due_soon: set[str] = set()
        self.ended: list[LoadedTable] = []
        transaction.on_commit(self._after_commit, robust=True)

    def publish(self, topic: str, message: msgspec.Struct) -> None:
        self.publications.append((topic, encode(message).decode()))

    def flush(self) -> None:
        self.writes.flush(*outbox.writes_for(self.notices))
        ended, self.ended, self.notices = self.ended, [], []
        for locked in ended:
            signals.finished.send(Table, locked=locked)

    def _after_commit(self) -> None:
        pubsub.publish(self.publications)
        bot_scheduler.act_soon(self.due_soon)
