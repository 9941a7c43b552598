from celery import shared_task

from games.story import reviews


@shared_task
def write_reviews() -> None:
    reviews.write_due()
