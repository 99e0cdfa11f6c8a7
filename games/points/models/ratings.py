from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Exists, OuterRef

from games.play.models.hands import Hand
from games.points.models.ledger import Entry, Exemption


class RatedHandQuerySet(models.QuerySet["RatedHand"]):
    def in_force(self) -> Self:
        voids = Entry.objects.filter(hand=OuterRef("hand"), player=OuterRef("player"), kind=Entry.Kind.VOID)
        exempt_voids = Exemption.objects.filter(hand=OuterRef("hand")).exclude(void_reason="")
        return self.exclude(Exists(voids)).exclude(Exists(exempt_voids))


class RatedHand(models.Model):
    """A cache of what a rating and a profile need of one review. It is written under the ledger's lock."""

    FIGURES = ("game", "ended_at", "waste", "weight", "is_fair", "lost", "own_share", "mistakes")

    hand = models.ForeignKey(Hand, models.CASCADE, related_name="+", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="rated_hands", db_index=False)
    game = models.CharField(max_length=20)
    ended_at = models.DateTimeField()

    # A `games.points.skill.Sample`.
    waste = models.FloatField()
    weight = models.FloatField()
    is_fair = models.BooleanField()

    lost = models.FloatField(help_text="In points, as they would be under the game's default rules.")
    own_share = models.FloatField(help_text="Of the seat's decisions.")
    mistakes = models.JSONField(default=list, blank=True, help_text="The reason's code and the points lost, for each.")

    objects = RatedHandQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["hand", "player"], name="rated_hand_once")]
        indexes = [models.Index(fields=["player", "game", "ended_at"], name="rated_hand_of_player")]

    def __str__(self) -> str:
        return f"Player {self.player_id}'s decisions in hand {self.hand_id}"
