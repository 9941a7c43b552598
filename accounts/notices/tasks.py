from datetime import datetime

from celery import shared_task

from accounts.notices import delivery
from accounts.notices import sweep as due


@shared_task
def sweep() -> None:
    due.create_deliveries()
    claimed, until = due.claim()
    for destination_id in claimed:
        deliver.apply_async((destination_id, until.isoformat()), expires=due.QUEUED.total_seconds())


@shared_task
def deliver(destination_id: int, claim: str) -> None:
    delivery.deliver(destination_id, datetime.fromisoformat(claim))


@shared_task
def prune() -> None:
    due.prune()
