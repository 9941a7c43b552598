from celery import shared_task

from games.actions import clock, stand_in

TABLES_IN_ONE_TASK = 20


@shared_task
def sweep() -> None:
    due = clock.claim_due()
    for first in range(0, len(due), TABLES_IN_ONE_TASK):
        act.delay(due[first : first + TABLES_IN_ONE_TASK])


@shared_task
def act(table_ids: list[str]) -> None:
    stand_in.act(table_ids)
