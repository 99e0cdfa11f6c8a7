from celery import shared_task

from games.replays.services import reviews


@shared_task
def make_reviews() -> None:
    reviews.work()
