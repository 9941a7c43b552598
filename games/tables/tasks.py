from celery import shared_task

from games.tables.actions import due_work
from games.tables.actions import sweep as sweeping
from games.tables.move_queue import move_queue

TABLES_IN_ONE_TASK = 20


@shared_task
def sweep() -> None:
    due = sweeping.claim_due()
    for first in range(0, len(due), TABLES_IN_ONE_TASK):
        run_due_work.delay(due[first : first + TABLES_IN_ONE_TASK])


@shared_task
def run_due_work(table_ids: list[str]) -> None:
    due_work.run(table_ids, move_queue.is_crowded)
