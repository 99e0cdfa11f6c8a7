from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F
from django.dispatch import Signal, receiver

from games import live
from games.events.models.deals import Round
from games.events.models.events import Event, TableNews
from games.events.services import progress, rounds
from games.events.services.locking import event_topic, lock_event, save_change
from games.play import signals
from games.play.models.seats import Seat
from games.play.models.tables import new_secret
from games.play.state import TableState

KINDS = {
    signals.table_finished: TableNews.Kind.FINISHED,
    signals.seat_minded: TableNews.Kind.MINDED,
    signals.seat_left: TableNews.Kind.LEFT,
    signals.seat_taken_back: TableNews.Kind.RETURNED,
}


@receiver(list(KINDS))
def write_news(signal: Signal, state: TableState, seat: Seat | None = None, **kwargs: object) -> None:
    if event_id := state.table.event_id:
        index = seat.index if seat else None
        TableNews.objects.create(event_id=event_id, table=state.table, kind=KINDS[signal], seat=index)
        progress.hurry(event_id)


@receiver(signals.clocks_stood)
def put_deadlines_off(since: datetime, until: datetime, **kwargs: object) -> None:
    rounds.give_time_back(Round.objects.all(), since, until)
    _publish_deadlines()


@receiver(signals.clock_stepped_back)
def bring_deadlines_forward(step: timedelta, until: datetime, **kwargs: object) -> None:
    rounds.follow_step_back(step, until)
    # Tables are locked already, so this must not wait for an event. One that is locked is being looked at anyway.
    timed = Event.objects.filter(wake_at__isnull=False).select_for_update(skip_locked=True, no_key=True)
    Event.objects.filter(id__in=list(timed.values_list("id", flat=True))).update(wake_at=F("wake_at") - step)
    _publish_deadlines()


@receiver(signals.site_restored)
def renew_deals(at: datetime, **kwargs: object) -> None:
    """A deal's randomness is fixed when someone begins it, so those stay as they are."""
    for event_id in Event.objects.exclude(status=Event.Status.FINISHED).values_list("id", flat=True):
        Event.objects.filter(id=event_id).update(restored_at=at, restore_secret=new_secret(), version=F("version") + 1)


def _publish_deadlines() -> None:
    """Raises the version of each league with a round in play. After the commit, since tables are locked until then."""

    def publish() -> None:
        for event_id in Round.objects.running().values_list("event", flat=True):
            with lock_event(event_id) as event:
                save_change(event)
                live.announce(event_topic(event_id))

    transaction.on_commit(publish, robust=True)
