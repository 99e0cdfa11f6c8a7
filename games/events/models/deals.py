"""Who plays which cards. A deal has a board for each table that plays it, and a board a placement for each person."""

from datetime import datetime
from typing import Self

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.events.models.events import Entrant, Event
from games.play.models.tables import Table

Span = tuple[datetime, datetime]


class RoundQuerySet(models.QuerySet["Round"]):
    def running(self) -> Self:
        return self.filter(ended_at=None, overdue=False)


class Round(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField()
    opened_at = models.DateTimeField(default=timezone.now)
    scheduled_at = models.DateTimeField(help_text="When it was to open. The next is scheduled from this.")
    deadline = models.DateTimeField()
    stoppages = models.JSONField(default=list, blank=True, help_text="From and until when its clocks stood still.")
    overdue = models.BooleanField(default=False, help_text="Its deadline came before its tables had ended.")
    ended_at = models.DateTimeField(null=True, blank=True)

    objects = RoundQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["event", "number"], name="round_once")]

    def __str__(self) -> str:
        return f"Round {self.number}"

    @property
    def stood(self) -> list[Span]:
        """Its stoppages, earliest first. No two overlap."""
        return sorted((datetime.fromisoformat(since), datetime.fromisoformat(until)) for since, until in self.stoppages)


class Deal(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="deals", db_index=False)
    number = models.PositiveIntegerField()
    round = models.ForeignKey(Round, models.CASCADE, null=True, blank=True, related_name="deals")
    embargoed = models.BooleanField(default=False, help_text="Someone may still play it.")
    randomness = models.JSONField(null=True, editable=False, help_text="Fixed when the first table is dealt it.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["event", "number"], name="deal_once")]

    def __str__(self) -> str:
        return f"Deal {self.number}"


class Board(models.Model):
    """One playing of a deal. It is planned first and its table is opened after, so no transaction is long."""

    class Stage(models.TextChoices):
        WAITING = "waiting"  # For the same people's hand before it.
        READY = "ready"
        PLAYING = "playing"
        SETTLED = "settled"

    event = models.ForeignKey(Event, models.CASCADE, related_name="boards", db_index=False)
    deal = models.ForeignKey(Deal, models.CASCADE, related_name="boards", db_index=False)
    group = models.PositiveBigIntegerField(help_text="A league's table number, or a duplicate's entrant. Else 0.")
    table = models.OneToOneField(Table, models.PROTECT, null=True, blank=True, related_name="board")
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.READY)
    closed = models.BooleanField(default=False, help_text="Its table is to be played out without its people.")
    paused = models.BooleanField(default=False, help_text="Its table was paused with the event.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["deal", "group"], name="board_once")]
        indexes = [models.Index(fields=["event", "stage"], name="board_stage")]

    def __str__(self) -> str:
        return f"Board {self.group} of deal {self.deal_id}"

    @property
    def scores(self) -> list[int] | None:
        """None until the hand has ended, and for ever if an admin ended its table first."""
        return self.table.results[0] if self.table and self.table.results else None


class Placement(models.Model):
    """An entrant's seat at a board. `value` is a cache, and the standings are its sums."""

    class Cap(models.TextChoices):
        TIMED_OUT = "timed_out", _("Their time ran out")
        WITHDREW = "withdrew", _("They withdrew")
        SLOWEST = "slowest", _("They had used the most time at the deadline")

    board = models.ForeignKey(Board, models.CASCADE, related_name="placements", db_index=False)
    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="placements")
    seat = models.PositiveSmallIntegerField()
    cap = models.CharField(max_length=10, choices=Cap, blank=True, help_text="Why the hand is worth at most 0.")
    value = models.FloatField(null=True, blank=True, help_text="What the hand adds to the standings, once it does.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["board", "seat"], name="placement_once")]

    def __str__(self) -> str:
        return f"Seat {self.seat} at board {self.board_id}"

    @property
    def score(self) -> int | None:
        scores = self.board.scores
        return scores[self.seat] if scores else None
