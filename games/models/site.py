"""What is true of the whole site. Each of these models has one row."""

from datetime import datetime, timedelta
from typing import Self

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from games.engine import GAMES

# A longer time with no sweep, or with no web process, is an outage.
LONGEST_HICCUP = timedelta(seconds=10)


class Singleton(models.Model):
    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)

    class Meta:
        abstract = True

    @classmethod
    def load(cls) -> Self:
        """The row, or its defaults if it has never been saved."""
        return cls._default_manager.first() or cls()

    @classmethod
    def lock(cls) -> Self:
        """The row, locked until the transaction ends."""
        return cls._default_manager.select_for_update().get_or_create(id=1)[0]

    @classmethod
    def store(cls, **fields: object) -> None:
        cls._default_manager.update_or_create(id=1, defaults=fields)


class Club(Singleton):
    """The admin's choices."""

    open_sign_up = models.BooleanField(
        _("anyone may sign up"), default=True, help_text=_("If not, only those with an invitation to a table may.")
    )
    least_people = models.PositiveSmallIntegerField(
        _("people needed for points"),
        default=1,
        validators=[MinValueValidator(1), MaxValueValidator(max(game.seats for game in GAMES.values()))],
        help_text=_("A hand with fewer people than this earns no points."),
    )
    clocks_paused = models.BooleanField(_("every clock is paused"), default=False, editable=False)

    class Meta:
        verbose_name = verbose_name_plural = _("club settings")

    def __str__(self) -> str:
        return str(self._meta.verbose_name)


class Pulse(Singleton):
    """When the parts of the server were last seen alive, so that an outage is charged to nobody."""

    web_seen_at = models.DateTimeField(null=True)
    swept_at = models.DateTimeField(null=True)
    served_until = models.DateTimeField(null=True, help_text="The last moment when both were known to be alive.")

    def __str__(self) -> str:
        return f"Swept at {self.swept_at}"

    def owes_time(self, now: datetime) -> bool:
        """Whether there has been an outage that the sweep has yet to add to every deadline."""
        return self.served_until is not None and now - self.served_until > LONGEST_HICCUP
