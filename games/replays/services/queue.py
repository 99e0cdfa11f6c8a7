"""Which review is made next. The rows are the queue, so a task that is lost or run twice does no harm."""

import threading
import time
from contextlib import suppress

from django.conf import settings
from django.core.cache import cache
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.limits import HOUR, Rate, TooOften
from accounts.models import User
from config.refusals import Refused
from games.play.models.hands import Hand
from games.play.selectors.hands import seat_in
from games.replays.models import Review
from games.replays.selectors import review_of
from games.replays.services.reviews import make_review

Priority = Review.Priority

ASKING = Rate("reviews", 30, HOUR)
WAITING = Rate("awaited-reviews", 120, HOUR)
# Then the worker goes back to the broker, where it may have other tasks, or be told to stop.
WORKING_SECONDS = 1

# Spare CPU may be minutes away, so only one of `serve`'s two workers waits for it.
_awaiting_spare_cpu = threading.Lock()


def ask_for_review(hand: Hand, player: User) -> Review:
    """Puts the review ahead of those that nobody has asked for. One that failed starts again."""
    seat = seat_in(hand, player)
    if seat is None:
        raise Refused("not_dealt_in", _("You were not dealt this hand, so it has no moves of yours."))
    review = review_of(hand, player)
    if review and review.status == Review.Status.READY:
        return review
    if review and review.is_coming and review.priority == Priority.ASKED:
        return review
    ASKING.check(player.pk)
    with transaction.atomic():
        User.objects.lock(player)
        review, _created = Review.objects.get_or_create(hand=hand, player=player, defaults={"seat": seat})
        mine = Review.objects.filter(pk=review.pk)
        _start_afresh(mine.filter(status=Review.Status.FAILED) | _unasked(review), Priority.ASKED)
        mine.update(priority=Priority.ASKED)
        return mine.get()


def hurry(review: Review) -> None:
    """For a player who waits without having asked. Over the limit, they wait their turn."""
    if review.priority == Priority.UNASKED:
        with suppress(TooOften):
            WAITING.check(review.player_id)
            _start_afresh(_unasked(review), Priority.AWAITED)


def work() -> None:
    stop_at = time.monotonic() + WORKING_SECONDS
    while _make_next(Priority.ASKED) or _make_next(Priority.AWAITED) or _make_unasked():
        if time.monotonic() > stop_at:
            return


def _unasked(review: Review) -> QuerySet[Review]:
    return Review.objects.filter(pk=review.pk, status=Review.Status.PENDING, priority=Priority.UNASKED)


def _start_afresh(reviews: QuerySet[Review], priority: Priority) -> None:
    """Even if one has been begun with spare CPU. Whichever worker ends first stores it."""
    reviews.update(status=Review.Status.PENDING, priority=priority, attempts=0, free_at=timezone.now())


def _make_unasked() -> bool:
    if not (settings.PAIZHUO_REVIEW_ALL and _awaiting_spare_cpu.acquire(blocking=False)):
        return False
    try:
        return _make_next(Priority.UNASKED)
    finally:
        _awaiting_spare_cpu.release()


def _make_next(priority: Priority) -> bool:
    """The players take turns by id, each with their newest hand. False if none is left."""
    served_last = f"reviews:served-last:{priority}"
    queue = Review.objects.free().filter(priority=priority).order_by("player", "-id").values_list("player", "id")
    found = queue.filter(player__gt=cache.get(served_last, 0)).first() or queue.first()
    if found:
        player_id, review_id = found
        cache.set(served_last, player_id)
        make_review(review_id)
    return bool(found)
