"""Queues a table's task as soon as a bot has paused, where the sweep would take up to a second more.

It does so from a thread of its own, so that a broker that hangs holds up no move.
"""

import logging
import threading
import time
from collections.abc import Collection
from contextlib import suppress
from functools import cache
from queue import Full, Queue

from celery import current_app
from django.conf import settings

logger = logging.getLogger(__name__)

Wait = tuple[float, list[str]]


def act_soon(table_ids: Collection[str]) -> None:
    if table_ids:
        with suppress(Full):
            _waiting().put_nowait((time.monotonic() + settings.BOT_DELAY, list(table_ids)))


@cache
def _waiting() -> "Queue[Wait]":
    waiting: Queue[Wait] = Queue(10_000)
    threading.Thread(target=_queue_tasks, args=[waiting], name="hurry", daemon=True).start()
    return waiting


def _queue_tasks(waiting: "Queue[Wait]") -> None:
    while True:
        at, table_ids = waiting.get()
        time.sleep(max(0, at - time.monotonic()))
        try:
            current_app.send_task(
                "games.tables.tasks.run_due_work", [table_ids], retry=False, ignore_result=True
            )
        except Exception as error:
            logger.warning("The broker is away, so the sweep will find what is due: %r", error)
