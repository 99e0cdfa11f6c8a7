"""What a player adds to an ended hand: a link for others to see it by, and the coach's review."""

import secrets
from typing import Self

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.play.models.hands import Hand
from games.replays.decisions import StoredDecision


def new_token() -> str:
    return secrets.token_urlsafe(16)


class ShareLink(models.Model):
    hand = models.ForeignKey(Hand, models.CASCADE, related_name="share_links", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="share_links")
    token = models.CharField(max_length=32, unique=True, default=new_token)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["hand", "player"], name="share_link_once")]

    def __str__(self) -> str:
        return f"Link to hand {self.hand_id}"

    def get_absolute_url(self) -> str:
        return reverse("shared_replay", args=[self.token])


class ReviewQuerySet(models.QuerySet["Review"]):
    def free(self) -> Self:
        """Owed, and not in a worker's hands."""
        return self.filter(status=Review.Status.PENDING, free_at__lte=timezone.now())


class Review(models.Model):
    """The coach's analysis of one person's hand. The row is made as the hand ends, and says that one is owed."""

    class Status(models.TextChoices):
        PENDING = "pending"
        READY = "ready"
        FAILED = "failed"

    class Priority(models.IntegerChoices):
        UNASKED = 0
        AWAITED = 1
        ASKED = 2

    hand = models.ForeignKey(Hand, models.CASCADE, related_name="reviews", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="reviews")
    seat = models.PositiveSmallIntegerField()
    status = models.CharField(max_length=10, choices=Status, default=Status.PENDING)

    deal = models.FloatField(null=True, blank=True, help_text="What the cards were worth before any move.")
    lost = models.FloatField(null=True, blank=True, help_text="A cache: what the decisions cost in all.")
    mistake_count = models.PositiveSmallIntegerField(default=0, help_text="A cache: how many of them are mistakes.")
    decisions = models.JSONField(default=list, blank=True, help_text="As `games.replays.decisions` writes them.")

    priority = models.PositiveSmallIntegerField(choices=Priority, default=Priority.UNASKED)
    attempts = models.PositiveSmallIntegerField(default=0)
    free_at = models.DateTimeField(default=timezone.now, help_text="From when a worker may take it up.")

    objects = ReviewQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["hand", "player"], name="review_once")]
        indexes = [
            models.Index(
                fields=["priority", "player", "-id"], name="review_queue", condition=models.Q(status="pending")
            )
        ]

    def __str__(self) -> str:
        return f"Review of seat {self.seat} in hand {self.hand_id}"

    @property
    def topic(self) -> str:
        """What a request waits on. The player's own topic would wake their pages for each old hand."""
        return f"review:{self.pk}"

    @property
    def is_coming(self) -> bool:
        is_wanted = settings.PAIZHUO_REVIEW_ALL or self.priority != self.Priority.UNASKED
        return self.status == self.Status.PENDING and is_wanted

    @property
    def mistakes(self) -> list[StoredDecision]:
        """Costliest first."""
        return sorted((each for each in self.decisions if each["mistake"]), key=lambda each: -each["points"])

    @property
    def score(self) -> int:
        assert self.hand.scores, "Only an ended hand is reviewed."
        return int(self.hand.scores[self.seat])

    @property
    def luck(self) -> float | None:
        """The part of the score that neither the deal nor the decisions explain."""
        return None if self.deal is None or self.lost is None else round(self.score - self.deal + self.lost, 2)
