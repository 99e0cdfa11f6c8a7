"""Noticing that the server was down or frozen, or that its clock has stepped, and charging that to no player."""

import logging
from datetime import datetime, timedelta

from django.core.cache import cache
from django.db import transaction
from django.db.models import Min
from django.utils import timezone

from games.play import signals
from games.play.models.heartbeat import OUTAGE_THRESHOLD, SWEPT_AT, WEB_SEEN_AT, Heartbeat
from games.play.models.tables import Table
from games.play.services import deadlines

SWEEP_EVERY = timedelta(seconds=1)
# A longer gap that is no outage is a freeze. Only a near deadline could be missed by it, so only those move on.
FREEZE_THRESHOLD = timedelta(seconds=2)
NEAR = timedelta(minutes=10)
STORED_AT_LEAST_EVERY = timedelta(minutes=1)

logger = logging.getLogger(__name__)


def note_web_alive(at: datetime) -> None:
    """Says that a request which arrived at that moment has been taken up, and found the database."""
    Heartbeat.objects.exists()
    cache.set(WEB_SEEN_AT, at, None)


def record_sweep() -> datetime | None:
    """The last moment when both the sweep and a web process were alive. Only a deadline before it may time out."""
    heartbeat = Heartbeat.load()
    served, web_seen_at = heartbeat.last_served, cache.get(WEB_SEEN_AT)
    # Read last, or a sweep that was held up here would take another's progress for a step back.
    now = timezone.now()
    cache.set(SWEPT_AT, now, None)
    if served and _is_far_behind(now, served):
        return _store(heartbeat, served, now)  # The clock has stepped back.
    if web_seen_at is None or _is_far_behind(now, web_seen_at):
        return served  # No web process has been seen, or none since such a step.
    return _advance(heartbeat, min(now, web_seen_at))


def store_heartbeat() -> None:
    """For a process that stops, and takes its cache with it."""
    heartbeat = Heartbeat.load()
    if served := heartbeat.last_served:
        _store(heartbeat, served, served)


def _advance(heartbeat: Heartbeat, alive_at: datetime) -> datetime | None:
    served = heartbeat.last_served
    if served is None:
        return _store(heartbeat, alive_at, alive_at)
    if _is_far_behind(alive_at, served):
        return None  # The web process goes by a clock that is wrong, and so do the deadlines that it sets.
    if alive_at <= served:
        return served
    if alive_at - served > FREEZE_THRESHOLD or _is_time_to_store(heartbeat, alive_at):
        return _store(heartbeat, served, alive_at)
    heartbeat.remember(alive_at)
    return alive_at


def _is_far_behind(moment: datetime, other: datetime) -> bool:
    return other - moment > OUTAGE_THRESHOLD


def _is_time_to_store(heartbeat: Heartbeat, now: datetime) -> bool:
    """The sooner anything is due, the more often: what a crash adds to a turn is then little beside what it has."""
    assert heartbeat.served_until is not None
    age = now - heartbeat.served_until
    soonest = Table.objects.filter(wake_at__isnull=False).aggregate(at=Min("wake_at"))["at"]
    return age >= STORED_AT_LEAST_EVERY or (soonest is not None and age >= (soonest - now) / 60)


def _store(seen: Heartbeat, since: datetime, until: datetime) -> datetime | None:
    """None if another sweep has come first, and so has seen to the gap."""
    with transaction.atomic():
        heartbeat = Heartbeat.lock()
        if heartbeat.served_until != seen.served_until:
            return None
        heartbeat.served_until = until = _make_up_for(since, until)
        heartbeat.save()
    heartbeat.remember(until)
    return until


def _make_up_for(since: datetime, until: datetime) -> datetime:
    """Returns the moment up to which it has."""
    if until < since:
        logger.warning(
            "The clock has stepped back by %d s, and so does every deadline", (since - until).total_seconds()
        )
        deadlines.move_back(since, until)
    elif until - since > OUTAGE_THRESHOLD:
        return _make_up_for_outage(since, until)
    elif until - since > FREEZE_THRESHOLD:
        deadlines.move_on(deadlines.due_by(until + NEAR), since + SWEEP_EVERY, until)
    return until


def _make_up_for_outage(since: datetime, until: datetime) -> datetime:
    logger.warning("After an outage of %d s, every running deadline moves on", (until - since).total_seconds())
    began = timezone.now()
    deadlines.move_on(deadlines.running_tables(), since, until)
    signals.clocks_stood.send(Table, since=since, until=until)
    # On a large site that is itself a freeze. Taken for an outage by the next sweep, it would never end.
    if (took := timezone.now() - began) > FREEZE_THRESHOLD:
        deadlines.move_on(deadlines.due_by(until + took + NEAR), until, until + took)
        return until + took
    return until
