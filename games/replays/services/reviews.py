"""Making one of the coach's reviews."""

import logging
from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from accounts.errors import Deleted
from accounts.models import User
from games.bots import coach
from games.bots.analysis import Analysis
from games.engine.records import Record
from games.live import announce
from games.play.process_pool import run_behind_play, run_in_background
from games.play.selectors.hands import record_of
from games.replays.decisions import store_decision, totals_of
from games.replays.models import Review
from games.replays.selectors import not_chosen
from games.replays.signals import review_ready

logger = logging.getLogger(__name__)

MAX_ATTEMPTS = 3
LEASE = timedelta(minutes=2)


def make_review(review_id: int) -> None:
    unclaimed = Review.objects.free().filter(pk=review_id)
    if not unclaimed.update(free_at=timezone.now() + LEASE, attempts=F("attempts") + 1):
        return
    # A player may delete their account at any point in this, and their reviews with it.
    with suppress(Review.DoesNotExist):
        _attempt(Review.objects.select_related("hand__table", "player").get(pk=review_id))


def store_analysis(review: Review, record: Record, analysis: Analysis) -> None:
    decisions = [store_decision(record, decision) for decision in analysis.decisions]
    made = {"deal": round(float(analysis.deal), 2), "decisions": decisions, **totals_of(decisions)}
    with suppress(Deleted), transaction.atomic():
        User.objects.lock(review.player)
        unmade = Review.objects.filter(pk=review.pk).exclude(status=Review.Status.READY)
        if unmade.update(status=Review.Status.READY, **made):
            review.refresh_from_db(fields=["status", *made])
            review_ready.send(Review, review=review)
            announce(review.topic)


def _attempt(review: Review) -> None:
    if review.attempts > MAX_ATTEMPTS:
        # The last attempt took its worker down with it.
        _give_up(review)
        return
    run = run_in_background if review.priority == Review.Priority.UNASKED else run_behind_play
    try:
        record = record_of(review.hand)
        store_analysis(review, record, run(coach.analyse, record, review.seat, not_chosen(review.hand)))
    except Exception:
        logger.exception("Review %s failed at attempt %s", review.pk, review.attempts)
        if review.attempts == MAX_ATTEMPTS:
            _give_up(review)


def _give_up(review: Review) -> None:
    Review.objects.filter(pk=review.pk, status=Review.Status.PENDING).update(status=Review.Status.FAILED)
    announce(review.topic)
