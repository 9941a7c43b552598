"""Sends a socket the tables that its player follows as an onlooker."""

import asyncio
import logging
from collections.abc import Collection

from django.utils import translation

from core import db_threads, pubsub
from core.api.json import encode
from core.errors import ApiError
from core.outages import is_outage
from core.single_task import SingleTask
from games.tables import presenters, queries, schemas
from games.tables.policies import onlookers_topic, rights_topic
from games.tables.socket.known_seq import KnownSeq

logger = logging.getLogger(__name__)

MOST_ENTRIES = 20
# Changes that come closer together than this share one message.
PAUSE_SECONDS = 0.05
RETRY_SECONDS = 2


class Following:
    """A push only names its table. It is read again here, so whoever may no longer look gets nothing."""

    def __init__(self, socket: pubsub.Subscriber, hub: pubsub.Hub, known: KnownSeq, player_id: str) -> None:
        self.socket, self.hub, self.known = socket, hub, known
        self.player_id, self.language = player_id, known.caller.language
        self.sent_seqs: dict[str, int | None] = {}
        known.followed = self.sent_seqs
        self.changed: dict[str, None] = {}
        self.sender = SingleTask(self._send_changed)

    def follow(self, table_ids: Collection[str]) -> None:
        for table_id in self.sent_seqs.keys() - set(table_ids):
            self._drop(table_id)
        for table_id in set(table_ids) - self.sent_seqs.keys():
            self.sent_seqs[table_id] = None
            self.hub.subscribe(onlookers_topic(table_id), self)
            self.deliver(table_id)
        if self.sent_seqs:
            self.hub.subscribe(rights_topic(self.player_id), self)
        else:
            self.hub.unsubscribe(rights_topic(self.player_id), self)

    async def wait_active(self) -> None:
        await self.hub.wait_active(rights_topic(self.player_id), *map(onlookers_topic, self.sent_seqs))

    def _drop(self, table_id: str) -> None:
        del self.sent_seqs[table_id]
        self._forget_seq(table_id)
        self.hub.unsubscribe(onlookers_topic(table_id), self)

    def _forget_seq(self, table_id: str) -> None:
        if table_id == self.known.table_id:
            self.known.forget()

    def deliver(self, text: str) -> None:
        self._forget_seq(text)
        self.changed[text] = None
        self.sender.start()

    def resync(self) -> None:
        for table_id in self.sent_seqs:
            self.deliver(table_id)

    async def _send_changed(self) -> None:
        while self.changed:
            table_ids, self.changed = list(self.changed), {}
            await self.wait_active()  # Or a change just after the read would not be pushed.
            for table_id in table_ids:
                try:
                    await self._send(table_id)
                except Exception as error:
                    if is_outage(error):  # No later push may come, so it is tried again.
                        self.changed[table_id] = None
                        await asyncio.sleep(RETRY_SECONDS)
                    else:
                        logger.exception("A followed table could not be shown")
            await asyncio.sleep(PAUSE_SECONDS)

    async def _send(self, table_id: str) -> None:
        if table_id not in self.sent_seqs:
            return
        message = await db_threads.run(self._read, table_id, self.sent_seqs[table_id])
        if table_id not in self.sent_seqs:  # It was dropped during the query.
            return
        if message:
            self.sent_seqs[table_id] = message.table.seq
            if table_id == self.known.table_id and table_id not in self.changed:
                self.known.learn(message.table.seq)
        else:
            self._drop(table_id)
        self.socket.deliver(encode(message or schemas.LeftMessage(table_id)).decode())

    def _read(self, table_id: str, sent_seq: int | None) -> schemas.FollowedMessage | None:
        try:
            loaded = queries.load_for_reader(table_id, self.player_id)
        except ApiError:
            return None
        with translation.override(self.language):
            shown = presenters.for_reader(loaded, self.player_id)
        after = shown.seq if sent_seq is None else max(sent_seq, shown.seq - MOST_ENTRIES)
        rows = queries.log_of(loaded.table).filter(seq__gt=after)
        return schemas.FollowedMessage(shown, [presenters.entry(loaded, row, shown.you) for row in rows])
