from django.conf import settings
from django.db import models

DAYS_A_YEAR = 30


class Holiday(models.Model):
    """Days on which a player's overnight clocks stood still. `User.holiday_until` caches the latest end."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="holidays")
    starts_at = models.DateTimeField()
    ends_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.starts_at:%Y-%m-%d} to {self.ends_at:%Y-%m-%d}"
