"""The coach's reviews. The rows are the queue, so a task that is lost or run twice does no harm."""

import logging
import time
from contextlib import suppress
from datetime import timedelta
from functools import partial

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.errors import Deleted
from accounts.limits import HOUR, Rate, TooOften
from accounts.models import User
from config.refusals import Refused
from games.bots import coach
from games.bots.analysis import Analysis
from games.engine.records import Record
from games.live import announce
from games.play.models.hands import Hand
from games.play.process_pool import run_in_background, run_in_pool
from games.play.selectors.hands import record_of, seat_in
from games.replays.decisions import store_decision, total_cost
from games.replays.models import Review
from games.replays.selectors import not_chosen, review_of
from games.replays.signals import review_ready

logger = logging.getLogger(__name__)

ASKING = Rate("reviews", 30, HOUR)
WAITING = Rate("awaited-reviews", 120, HOUR)
MAX_ATTEMPTS = 3
LEASE = timedelta(minutes=2)
# Then the worker goes back to the broker, where it may have other tasks, or be told to stop.
WORKING_SECONDS = 1


def ask_for_review(hand: Hand, player: User) -> Review:
    """Puts the review ahead of those that nobody has asked for. One that failed starts again."""
    seat = seat_in(hand, player)
    if seat is None:
        raise Refused("not_dealt_in", _("You were not dealt this hand, so it has no moves of yours."))
    review = review_of(hand, player)
    if review and review.status == Review.Status.READY:
        return review
    if review and review.is_coming and review.priority == Review.Priority.ASKED:
        return review
    ASKING.check(player.pk)
    with transaction.atomic():
        User.objects.lock(player)
        review, _created = Review.objects.get_or_create(hand=hand, player=player, defaults={"seat": seat})
        mine = Review.objects.filter(pk=review.pk)
        failed = mine.filter(status=Review.Status.FAILED)
        failed.update(status=Review.Status.PENDING, attempts=0, free_at=timezone.now())
        mine.update(priority=Review.Priority.ASKED)
        return mine.get()


def hurry(review: Review) -> None:
    """For a player who waits without having asked. Over the limit, they wait their turn."""
    if review.priority == Review.Priority.UNASKED:
        with suppress(TooOften):
            WAITING.check(review.player_id)
            Review.objects.filter(pk=review.pk, priority=review.priority).update(priority=Review.Priority.AWAITED)


def work() -> None:
    """Those that were asked for, then those that are waited for, then the newest."""
    stop_at = time.monotonic() + WORKING_SECONDS
    due = _free() if settings.PAIZHUO_REVIEW_ALL else _free().exclude(priority=Review.Priority.UNASKED)
    queue = due.order_by("-priority", "-id").values_list("id", flat=True)
    while time.monotonic() < stop_at and (review_id := queue.first()):
        make_review(review_id)


def make_review(review_id: int) -> None:
    if not _free().filter(pk=review_id).update(free_at=timezone.now() + LEASE, attempts=F("attempts") + 1):
        return
    # A player may delete their account at any point in this, and their reviews with it.
    with suppress(Review.DoesNotExist):
        _attempt(Review.objects.select_related("hand__table", "player").get(pk=review_id))


def store_analysis(review: Review, record: Record, analysis: Analysis) -> None:
    review.status, review.deal = Review.Status.READY, round(float(analysis.deal), 2)
    review.decisions = [store_decision(record, decision) for decision in analysis.decisions]
    review.lost = total_cost(review.decisions)
    with suppress(Deleted), transaction.atomic():
        User.objects.lock(review.player)
        unmade = Review.objects.filter(pk=review.pk).exclude(status=Review.Status.READY)
        if unmade.update(status=review.status, deal=review.deal, lost=review.lost, decisions=review.decisions):
            review_ready.send(Review, review=review)
            announce(review.topic)


def _attempt(review: Review) -> None:
    if review.attempts > MAX_ATTEMPTS:
        # The last attempt took its worker down with it.
        _give_up(review)
        return
    try:
        record = record_of(review.hand)
        store_analysis(review, record, _analyse(review, record))
    except Exception:
        logger.exception("Review %s failed at attempt %s", review.pk, review.attempts)
        if review.attempts == MAX_ATTEMPTS:
            _give_up(review)


def _analyse(review: Review, record: Record) -> Analysis:
    job = partial(coach.analyse, record, review.seat, not_chosen(review.hand))
    # Spare CPU may be minutes away on a busy machine, which is too long for someone who has asked.
    if review.priority == Review.Priority.ASKED:
        return run_in_pool(job, seconds=LEASE.total_seconds())
    return run_in_background(job)


def _give_up(review: Review) -> None:
    Review.objects.filter(pk=review.pk, status=Review.Status.PENDING).update(status=Review.Status.FAILED)
    announce(review.topic)


def _free() -> QuerySet[Review]:
    return Review.objects.filter(status=Review.Status.PENDING, free_at__lte=timezone.now())
