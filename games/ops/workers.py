"""Celery's workers and its beat, as threads of the serving process."""

import logging
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from celery.beat import Service
from celery.worker import state

from config.celery import Scheduler, app, make_app

# A worker for each entry, so that no kind of work waits for another, and one slow bot or review does not stop the rest.
QUEUES = ["clocks", "bots", "bots", "notices", "reviews", "reviews"]
GRACE_SECONDS = 2


@contextmanager
def working() -> Iterator[None]:
    os.environ["CELERY_SKIP_CHECKS"] = "1"  # The command has run them.
    for number, queue in enumerate(QUEUES):
        # The choice of queues belongs to an app, so each worker needs its own.
        worker = make_app().WorkController(
            hostname=f"{queue}{number}@{os.getpid()}",
            queues=[queue],
            pool_cls="solo",
            concurrency=1,
            use_eventloop=False,
            without_gossip=True,
            without_heartbeat=True,
            without_mingle=True,
        )
        threading.Thread(target=worker.start, name=queue, daemon=True).start()
    beat = Service(app, scheduler_cls=Scheduler)
    threading.Thread(target=beat.start, name="beat", daemon=True).start()
    try:
        yield
    finally:
        beat.stop()
        state.should_stop = 0  # type: ignore[assignment]  # An exit code.
        deadline = time.monotonic() + GRACE_SECONDS
        while state.active_requests and time.monotonic() < deadline:
            time.sleep(0.02)
        # A task that is cut short now has done no harm, and is run again after the next start.
        logging.disable()
