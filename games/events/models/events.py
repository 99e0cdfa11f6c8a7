"""An event, and the people in it."""

import uuid
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.bots import DEFAULT_LEVEL
from games.engine import GAMES
from games.engine.dealing import digest
from games.engine.game import Game
from games.play.models.tables import DEFAULT_TURN_SECONDS, Table, new_invite, new_secret

MAX_TITLE_LENGTH = 60
MAX_DESCRIPTION_LENGTH = 1000
MAX_ANNOUNCEMENT_LENGTH = 500


class Event(models.Model):
    class Format(models.TextChoices):
        MATCH = "match", _("Match")
        DUPLICATE = "duplicate", _("Duplicate")
        LEAGUE = "league", _("League")

    Status = Table.Status

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    format = models.CharField(_("format"), max_length=10, choices=Format)
    host = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    invite = models.CharField(max_length=32, unique=True, default=new_invite)
    title = models.CharField(max_length=MAX_TITLE_LENGTH, blank=True)
    description = models.TextField(max_length=MAX_DESCRIPTION_LENGTH, blank=True)

    game = models.CharField(max_length=20)
    rules = models.JSONField(default=dict, blank=True)
    hand_count = models.PositiveSmallIntegerField(help_text="At once in a match, in all, or in a league's round.")
    turn_seconds = models.PositiveIntegerField(default=DEFAULT_TURN_SECONDS)
    bot_level = models.CharField(max_length=20, default=DEFAULT_LEVEL)
    earns_points = models.BooleanField(default=False)

    bots = models.PositiveSmallIntegerField(default=0, help_text="How many of a match's last seats begin as bots'.")
    ongoing = models.BooleanField(default=False)
    offered_seats = models.JSONField(default=list, blank=True)
    closes_at = models.DateTimeField(null=True, blank=True)
    day = models.DateField(null=True, blank=True, help_text="Of a daily deal.")
    round_count = models.PositiveSmallIntegerField(null=True, blank=True)
    starts_at = models.DateTimeField(null=True, blank=True)
    round_seconds = models.PositiveIntegerField(null=True, blank=True)

    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.OPEN)
    closed = models.BooleanField(default=False, help_text="No more is dealt. It finishes when its tables have.")
    paused_at = models.DateTimeField(null=True, blank=True)
    started_at = models.DateTimeField(null=True, blank=True)
    finished_at = models.DateTimeField(null=True, blank=True)
    version = models.PositiveIntegerField(default=1)
    changed_at = models.DateTimeField(default=timezone.now)
    wake_at = models.DateTimeField(null=True, editable=False)
    leased_until = models.DateTimeField(null=True, editable=False)

    commitment = models.CharField(max_length=64)
    restored_at = models.DateTimeField(null=True, blank=True, help_text="The last time, while it was unfinished.")
    # No player or admin may see the fields from here on until the event has finished.
    secret = models.CharField(max_length=64, default=new_secret, editable=False)
    restore_secret = models.CharField(max_length=64, blank=True, editable=False)
    randomness = models.JSONField(default=list, editable=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "day"], name="daily_once")]
        indexes = [models.Index(fields=["wake_at"], name="event_wake_at", condition=models.Q(wake_at__isnull=False))]

    def __str__(self) -> str:
        return self.title or f"{self.format} {self.id.hex[:8]}"

    def get_absolute_url(self) -> str:
        return reverse("event", args=[self.id])

    @property
    def engine(self) -> Game:
        return GAMES[self.game]

    @property
    def turn_time(self) -> timedelta:
        return timedelta(seconds=self.turn_seconds)

    @property
    def shares_deals(self) -> bool:
        """Whether each deal is played at several tables."""
        return self.format != Event.Format.MATCH

    @property
    def is_over(self) -> bool:
        """Whether it has finished, or only waits for bots to play its last hands out."""
        return self.closed or self.status == Table.Status.FINISHED

    def secret_of_deal(self, number: int) -> str:
        """Not a chain, as a table's are: deals end in any order, so one's secret must tell nothing of any other."""
        return digest(f"{self.secret} {number}")

    def randomness_of_deal(self, number: int) -> list[dict[str, Any]]:
        """What goes into that deal, were it begun now."""
        if self.restored_at is None:
            return list(self.randomness)
        value = digest(f"{self.restore_secret} {number}")
        return [*self.randomness, {"player": None, "value": value, "restored_at": self.restored_at.isoformat()}]


class Entrant(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="entrants", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="event_entries")
    joined_at = models.DateTimeField(default=timezone.now)
    seat = models.PositiveSmallIntegerField(null=True, blank=True, help_text="In a match, until it is handed on.")
    away = models.BooleanField(default=False, help_text="A bot minds their seat all through a match.")
    left = models.BooleanField(default=False)
    removed = models.BooleanField(default=False, help_text="By the host, so the invitation does not bring them back.")
    completed = models.BooleanField(default=False, help_text="They played every deal of a duplicate to its end.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["event", "player"], name="entrant_once"),
            models.UniqueConstraint(fields=["event", "seat"], name="entrant_seat_once"),
        ]

    def __str__(self) -> str:
        return f"Entrant {self.player_id}"

    @property
    def is_present(self) -> bool:
        return self.player.is_active and not (self.away or self.left)


class Announcement(models.Model):
    """What the host tells everyone."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="announcements")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="announcements")
    text = models.TextField(max_length=MAX_ANNOUNCEMENT_LENGTH)
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.text


class TableNews(models.Model):
    """Something that happened at a table, for its event to act on. A move writes this, and never locks the event."""

    class Kind(models.TextChoices):
        FINISHED = "finished"
        MINDED = "minded"
        LEFT = "left"
        RETURNED = "returned"

    event = models.ForeignKey(Event, models.CASCADE, related_name="news")
    table = models.ForeignKey(Table, models.CASCADE, related_name="+", db_index=False)
    kind = models.CharField(max_length=10, choices=Kind)
    seat = models.PositiveSmallIntegerField(null=True, blank=True)

    def __str__(self) -> str:
        return f"{self.kind} at {self.table_id}"
