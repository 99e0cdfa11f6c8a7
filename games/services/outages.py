"""Noticing that the server was down, and giving that time back to every player."""

import logging
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games import live
from games.clock import Clock, QuietHours
from games.models.seats import Seat
from games.models.site import LONGEST_HICCUP, Pulse
from games.models.tables import Table
from games.services.changes import in_locking_order

logger = logging.getLogger(__name__)


def note_web_alive() -> None:
    if not Pulse.objects.update(web_seen_at=timezone.now()):
        Pulse.store(web_seen_at=timezone.now())


@transaction.atomic
def take_pulse() -> datetime | None:
    """The last moment when both the sweep and a web process were alive. Only a deadline before it may time out."""
    pulse = Pulse.lock()
    pulse.swept_at = timezone.now()
    if pulse.web_seen_at:
        alive_at = min(pulse.swept_at, pulse.web_seen_at)
        if pulse.served_until and alive_at - pulse.served_until > LONGEST_HICCUP:
            _move_deadlines_on(alive_at - pulse.served_until)
        pulse.served_until = alive_at
    pulse.save()
    return pulse.served_until


def _move_deadlines_on(outage: timedelta) -> None:
    logger.warning("After an outage of %d s, every running deadline moves on", outage.total_seconds())
    # Tables before seats, the order in which a move locks them. Each `wake_at` is now early, which does no harm.
    in_locking_order(Table.objects.filter(status=Table.Status.PLAYING, halt="")).update(version=F("version") + 1)
    running = Seat.objects.filter(due_at__isnull=False, table__halt="")
    running.filter(quiet_hours="").update(due_at=F("due_at") + outage)
    sleepers = list(running.exclude(quiet_hours="").only("due_at", "quiet_hours"))
    for seat in sleepers:
        assert seat.due_at is not None
        seat.due_at = Clock(QuietHours.parse(seat.quiet_hours)).deadline(seat.due_at, outage)
    Seat.objects.bulk_update(sleepers, ["due_at"], batch_size=200)
    live.announce_all()
