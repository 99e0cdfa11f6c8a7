"""Moving the deadlines of many tables at once. Each function is for use inside a transaction."""

from datetime import datetime, timedelta

from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from games import live
from games.play import signals
from games.play.clock import Clock, QuietHours
from games.play.models.seats import Seat
from games.play.models.tables import Table
from games.play.services.locking import in_locking_order

# A turn that began within this time may have begun after the clock stepped back, and before the sweep saw that.
RECENT = timedelta(minutes=1)


def running_tables() -> QuerySet[Table]:
    return Table.objects.filter(status=Table.Status.PLAYING, halt="")


def due_by(moment: datetime) -> QuerySet[Table]:
    # `wake_at` has the index, but to go by it alone would tell of orders.
    due = Seat.objects.filter(table=OuterRef("id"), due_at__lte=moment)
    return running_tables().filter(Exists(due), wake_at__lte=moment)


def move_on(tables: QuerySet[Table], since: datetime, until: datetime) -> None:
    """Each clock goes on from `until` with the time that it had at `since`, or at its start if that was later."""
    # Tables before seats, the order in which a move locks them. Each `wake_at` is now early, which does no harm.
    if not in_locking_order(tables).update(version=F("version") + 1):
        return
    running = Seat.objects.filter(table__in=tables, due_at__isnull=False, waiting_since__lt=until)
    _restart(running, since, until)
    live.announce_all()


def move_back(since: datetime, until: datetime) -> None:
    """For a system clock that has stepped back. In doubt a deadline stays, which only gives its player longer."""
    step = since - until
    in_locking_order(Table.objects.filter(wake_at__isnull=False)).update(wake_at=F("wake_at") - step)
    running_tables().update(version=F("version") + 1)
    Seat.objects.filter(order_at__gt=until).update(order_at=F("order_at") - step)
    running = Seat.objects.filter(table__in=running_tables(), due_at__gt=since)
    _restart(running.exclude(waiting_since__range=(until - RECENT, timezone.now())), since, until)
    wake_by_deadlines(running_tables())
    signals.clock_stepped_back.send(Table, step=step, until=until)
    live.announce_all()


def wake_by_deadlines(tables: QuerySet[Table]) -> None:
    """Brings `wake_at` forward wherever a deadline now comes before it."""
    running = Seat.objects.filter(table=OuterRef("id"), due_at__isnull=False)
    soonest = Subquery(running.order_by("due_at").values("due_at")[:1])
    tables.filter(Q(wake_at=None) | Q(wake_at__gt=soonest)).update(wake_at=soonest)


def _restart(seats: QuerySet[Seat], since: datetime, until: datetime) -> None:
    plain = Q(quiet_hours="", waiting_since__lte=since)
    others = list(seats.exclude(plain).only("due_at", "waiting_since", "quiet_hours"))
    gap = until - since
    seats.filter(plain).update(due_at=F("due_at") + gap, waiting_since=F("waiting_since") + gap)
    for seat in others:
        assert seat.due_at is not None
        assert seat.waiting_since is not None
        clock, stopped_at = Clock(QuietHours.parse(seat.quiet_hours)), max(since, seat.waiting_since)
        seat.due_at = clock.deadline(until, clock.running_time(stopped_at, seat.due_at))
        seat.waiting_since += until - stopped_at
    Seat.objects.bulk_update(others, ["due_at", "waiting_since"], batch_size=200)
