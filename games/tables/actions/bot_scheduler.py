"""Queues a bot's move for the end of its pause. The sweep would find it too, but up to a second later."""

import logging
import time
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor

from celery import current_app
from django.conf import settings

logger = logging.getLogger(__name__)

# Tasks are sent from this thread, so that a broker that hangs delays no move.
_sender = ThreadPoolExecutor(1, "bot-scheduler")
# A task that could not be sent for this long is dropped, because the sweep has found its tables.
STALE_SECONDS = 2


def act_soon(table_ids: Collection[str]) -> None:
    if table_ids:
        _sender.submit(_send_task, list(table_ids), time.monotonic())


def _send_task(table_ids: list[str], asked_at: float) -> None:
    if time.monotonic() - asked_at > STALE_SECONDS:
        return
    try:
        current_app.send_task(
            "games.tables.tasks.run_due_work", [table_ids], countdown=settings.BOT_DELAY, ignore_result=True
        )
    except Exception as error:
        logger.warning("The broker is away, so the sweep will find what is due: %r", error)
