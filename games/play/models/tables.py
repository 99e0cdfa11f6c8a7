import secrets
import uuid
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.engine import GAMES, dealing
from games.engine.game import Game

MIN_TURN_SECONDS = 2
MAX_TURN_SECONDS = 14 * 24 * 3600
DEFAULT_TURN_SECONDS = 24 * 3600
DEFAULT_HANDS = 4
TIMEOUTS_BEFORE_A_BOT = 3
MAX_HANDS = dealing.MAX_HANDS
MAX_TABLES_AT_ONCE = 500
# A table whose seats are not filled in this time expires.
OPEN_FOR = timedelta(days=14)
# From this length a turn may last through a night, so quiet hours and holidays count.
OVERNIGHT_CLOCK = timedelta(hours=12)
# In place of a player's id.
NOBODY = 0


def new_invite() -> str:
    return secrets.token_urlsafe(12)


def new_secret() -> str:
    return secrets.token_hex(32)


class Table(models.Model):
    class Status(models.TextChoices):
        OPEN = "open", _("Waiting for players")
        PLAYING = "playing", _("Playing")
        FINISHED = "finished", _("Finished")

    class Halt(models.TextChoices):
        PAUSED = "paused", _("Paused by the admin")
        CLOCKS_PAUSED = "clocks_paused", _("Every clock on this site is paused")
        ASLEEP = "asleep", _("Asleep until someone comes back")

    class Ending(models.TextChoices):
        PLAYED_OUT = "played_out", _("All hands were played")
        AGREED = "agreed", _("The players agreed to stop")
        ABANDONED = "abandoned", _("Everyone left")
        EXPIRED = "expired", _("The seats were never filled")
        STOPPED = "stopped", _("Ended by the admin")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    host = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="hosted_tables"
    )
    created_at = models.DateTimeField(default=timezone.now)

    game = models.CharField(max_length=20)
    rules = models.JSONField(default=dict, blank=True)
    hand_count = models.PositiveSmallIntegerField(default=DEFAULT_HANDS)
    turn_seconds = models.PositiveIntegerField(default=DEFAULT_TURN_SECONDS)
    bot_level = models.CharField(max_length=20)
    practice = models.BooleanField(default=False)
    public = models.BooleanField(default=False)
    chat_allowed = models.BooleanField(default=True)
    tracker_allowed = models.BooleanField(default=True)
    invite = models.CharField(max_length=32, unique=True, default=new_invite)
    turned_away = models.ManyToManyField(
        settings.AUTH_USER_MODEL, blank=True, related_name="turned_away_from", help_text="The host freed their seats."
    )

    retry_of = models.ForeignKey(
        "games.Hand",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        db_index=False,
        help_text="The ended hand that it plays on from. Its deal and commitment are from there.",
    )
    retry_index = models.PositiveSmallIntegerField(default=0, help_text="Of the move there that is made anew.")

    # Only a table that an event or a retry arranges differs from the defaults in these.
    event = models.ForeignKey(
        "games.Event", models.PROTECT, null=True, blank=True, related_name="tables", db_index=False
    )
    chat_table = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="+", db_index=False)
    earns_points = models.BooleanField(default=True, help_text="Unless it is practice.")
    counts_in_any_company = models.BooleanField(default=False, help_text="However few its people, or weak its bots.")
    timed = models.BooleanField(default=True, help_text="If not, it has no turn clock, and no bot minds a seat.")
    timeouts_before_a_bot = models.PositiveSmallIntegerField(default=TIMEOUTS_BEFORE_A_BOT)
    fixed_replies = models.BooleanField(default=False, help_text="Its bots move as at other tables with its deal.")
    embargoed = models.BooleanField(default=False, help_text="Someone may still play its deal at another table.")
    closed = models.BooleanField(default=False, help_text="It is being played out without its people.")

    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    halt = models.CharField(max_length=20, choices=Halt, blank=True)
    halted_at = models.DateTimeField(null=True, blank=True)
    ending = models.CharField(max_length=20, choices=Ending, blank=True)
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, blank=True, related_name="+")

    version = models.PositiveIntegerField(default=1)
    changed_at = models.DateTimeField(default=timezone.now)
    turn = models.PositiveIntegerField(default=1)
    hand = models.ForeignKey("games.Hand", models.PROTECT, null=True, blank=True, related_name="+", db_index=False)
    results = models.JSONField(default=list, blank=True, help_text="A cache of each ended hand's scores.")

    commitment = models.CharField(max_length=64)
    restored_at = models.DateTimeField(null=True, blank=True, help_text="The last time, while it was unfinished.")
    # No player or admin may see the fields from here on: they would tell of cards or of orders.
    secret = models.CharField(max_length=64, default=new_secret, editable=False)
    restore_secret = models.CharField(max_length=64, blank=True, editable=False)
    randomness = models.JSONField(default=list, editable=False)
    wake_at = models.DateTimeField(null=True, editable=False)
    wake_attempts = models.PositiveSmallIntegerField(default=0, editable=False)
    bots_awaited_by = models.PositiveBigIntegerField(
        null=True, editable=False, help_text="While bots are to move: the id of the next person to play, or 0 if none."
    )

    class Meta:
        indexes = [
            # With the nulls in it, SQLite would look for one player's ordinary tables by walking everybody's.
            models.Index(fields=["event"], name="table_event", condition=models.Q(event__isnull=False)),
            models.Index(fields=["retry_of"], name="table_retry", condition=models.Q(retry_of__isnull=False)),
            models.Index(fields=["wake_at"], name="table_wake_at", condition=models.Q(wake_at__isnull=False)),
            models.Index(
                fields=["bots_awaited_by"], name="table_bots", condition=models.Q(bots_awaited_by__isnull=False)
            ),
            models.Index(fields=["created_at"], name="table_lobby", condition=models.Q(public=True, status="open")),
        ]

    def __str__(self) -> str:
        return f"{self.game} {self.id.hex[:8]}"

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.id])

    @property
    def engine(self) -> Game:
        return GAMES[self.game]

    @property
    def turn_time(self) -> timedelta:
        return timedelta(seconds=self.turn_seconds)

    @property
    def has_overnight_clock(self) -> bool:
        return self.timed and self.turn_time >= OVERNIGHT_CLOCK

    def has_turned_away(self, player_id: int) -> bool:
        # By `all`, so that a prefetch serves.
        return any(player.pk == player_id for player in self.turned_away.all())

    def secret_of_hand(self, number: int) -> str:
        """Hand 0's is the commitment."""
        return dealing.hashed(self.secret, self.hand_count - number)

    def randomness_of_hand(self, number: int) -> list[dict[str, Any]]:
        """What goes into that deal, were it made now."""
        if self.restored_at is None:
            return list(self.randomness)
        # A chain again. The secrets of later hands may be out already, so one value for all would give them away.
        value = dealing.hashed(self.restore_secret, self.hand_count - number)
        return [*self.randomness, {"player": None, "value": value, "restored_at": self.restored_at.isoformat()}]
