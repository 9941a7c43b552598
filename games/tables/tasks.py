import time

from celery import shared_task

from games.tables.actions import due_work, former_players
from games.tables.actions import sweep as sweeping

TABLES_IN_ONE_TASK = 20
DELETING_SECONDS, PAUSE_SECONDS = 10, 0.05


@shared_task
def sweep() -> None:
    due = sweeping.claim_due()
    for first in range(0, len(due), TABLES_IN_ONE_TASK):
        run_due_work.delay(due[first : first + TABLES_IN_ONE_TASK])


@shared_task
def run_due_work(table_ids: list[str]) -> None:
    due_work.run(table_ids)


@shared_task
def delete_abandoned_tables() -> None:
    """For a few seconds at each run, with pauses in which moves get the database."""
    stop = time.monotonic() + DELETING_SECONDS
    while former_players.delete_some_abandoned() and time.monotonic() < stop:
        time.sleep(PAUSE_SECONDS)
