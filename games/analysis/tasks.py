from celery import shared_task

from games.analysis import reviews


@shared_task
def write_reviews() -> None:
    reviews.write_due()
