from datetime import UTC, datetime

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from games.points.models.ledger import Entry
from games.points.skill import Skill


class Season(models.Model):
    """After saving one, fill its standings with `games.points.services.standings.count_season`."""

    name = models.CharField(_("name"), max_length=60, unique=True)
    first_day = models.DateField(_("first day"), help_text=_("Days are counted in UTC."))
    last_day = models.DateField(_("last day"))
    counting_since = models.DateTimeField(null=True, editable=False, help_text="Until its standings are filled.")

    class Meta:
        verbose_name = _("season")
        verbose_name_plural = _("seasons")
        ordering = ["-first_day", "last_day", "name"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(last_day__gte=models.F("first_day")),
                name="season_ends_after_start",
                violation_error_message=_("A season cannot end before it starts."),
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def span(self) -> tuple[datetime, datetime]:
        """Its first and last moments."""
        return (
            datetime.combine(self.first_day, datetime.min.time(), UTC),
            datetime.combine(self.last_day, datetime.max.time(), UTC),
        )

    def includes(self, moment: datetime | None) -> bool:
        first, last = self.span
        return moment is not None and first <= moment <= last


class Standing(models.Model):
    """A cache of one player's entries and rated hands in one game, for a season or, with none, for all time."""

    FIGURES = ("points", "hands", "wins", "in_ledger", "rating", "provisional")

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, related_name="standings", db_index=False, verbose_name=_("player")
    )
    game = models.CharField(_("game"), max_length=20)
    season = models.ForeignKey(
        Season, models.CASCADE, null=True, blank=True, related_name="+", db_index=False, verbose_name=_("season")
    )
    points = models.BigIntegerField(_("points"), default=0)
    hands = models.IntegerField(_("hands"), default=0)
    wins = models.IntegerField(_("wins"), default=0)
    in_ledger = models.BooleanField(default=True, help_text="False while it has a rating, and no entry.")
    rating = models.IntegerField(_("rating"), null=True, blank=True)
    provisional = models.BooleanField(default=True)

    announced_points = models.BigIntegerField(
        default=0, editable=False, help_text="The points at the last promotion that the player was told of. No cache."
    )

    class Meta:
        verbose_name = _("standing")
        verbose_name_plural = _("standings")
        constraints = [
            models.UniqueConstraint(fields=["player", "game", "season"], name="standing_once_in_season"),
            models.UniqueConstraint(
                fields=["player", "game"], condition=models.Q(season=None), name="standing_once_for_all_time"
            ),
        ]
        indexes = [
            models.Index(fields=["season", "game", "-points", "player", "in_ledger"], name="standing_by_points"),
            models.Index(fields=["season", "game", "-rating", "player"], name="standing_by_rating"),
        ]

    def __str__(self) -> str:
        return f"{self.game} {self.points}"

    @property
    def skill(self) -> Skill:
        return Skill(self.rating, self.provisional)

    @skill.setter
    def skill(self, skill: Skill) -> None:
        self.rating, self.provisional = skill

    def add(self, entry: Entry) -> None:
        played = {Entry.Kind.HAND.value: 1, Entry.Kind.PAD.value: 1, Entry.Kind.VOID.value: -1}.get(entry.kind, 0)
        self.points += entry.points
        self.hands += played
        self.wins += played * entry.won
        self.in_ledger = True
