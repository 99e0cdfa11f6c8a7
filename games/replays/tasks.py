from celery import shared_task

from games.replays.services import queue


@shared_task
def make_reviews() -> None:
    queue.work()
