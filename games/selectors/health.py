"""Whether the site is keeping up."""

from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from games.models.site import Pulse
from games.models.tables import Table

MAX_SWEEP_LAG = timedelta(seconds=10)
OVERDUE_AFTER = timedelta(seconds=10)


@dataclass(frozen=True)
class Report:
    sweep_lag: timedelta | None
    """None if the sweep has never run."""
    overdue_tables: int

    @property
    def healthy(self) -> bool:
        return is_recent(self.sweep_lag)


def sweep_lag() -> timedelta | None:
    swept_at = Pulse.load().swept_at
    return None if swept_at is None else max(timezone.now() - swept_at, timedelta())


def is_recent(lag: timedelta | None) -> bool:
    return lag is not None and lag <= MAX_SWEEP_LAG


def report() -> Report:
    overdue = Table.objects.filter(wake_at__lt=timezone.now() - OVERDUE_AFTER)
    return Report(sweep_lag=sweep_lag(), overdue_tables=overdue.count())
