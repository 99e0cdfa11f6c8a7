"""How much one account can have under way."""

from django.conf import settings
from django.utils.translation import gettext as _

from accounts.models import User
from config.refusals import Refused
from games.events.models.events import Entrant, Event
from games.play.models.tables import MAX_TABLES_AT_ONCE, Table
from games.play.selectors.tables import unfinished_table_ids

MAX_EVENTS_AT_ONCE = 50


def check_may_host(host: User) -> None:
    hosted = Event.objects.filter(host=host).exclude(status=Event.Status.FINISHED)
    if settings.PAIZHUO_THROTTLE and hosted.count() >= MAX_EVENTS_AT_ONCE:
        raise _too_many_events()


def check_may_enter(entrant: Entrant) -> None:
    """For someone who joins, or comes back from leaving. An event counts for its tables before they are dealt."""
    if not settings.PAIZHUO_THROTTLE:
        return
    entered = entrant.player.event_entries.filter(left=False).exclude(event__status=Event.Status.FINISHED)
    events = {entrant.event, *(entry.event for entry in entered.select_related("event"))}
    if len(events) > MAX_EVENTS_AT_ONCE:
        raise _too_many_events()
    elsewhere = Table.objects.filter(id__in=unfinished_table_ids(entrant.player)).exclude(event__in=events)
    if elsewhere.count() + sum(map(_tables_at_once, events)) > MAX_TABLES_AT_ONCE:
        detail = _("You can be at %(limit)d tables at once. Finish or leave one first.")
        raise Refused("too_many_tables", detail % {"limit": MAX_TABLES_AT_ONCE})


def _tables_at_once(event: Event) -> int:
    return 1 if event.format == Event.Format.DUPLICATE else event.hand_count


def _too_many_events() -> Refused:
    detail = _("You can be in %(limit)d events at once. Finish or leave one first.")
    return Refused("too_many_events", detail % {"limit": MAX_EVENTS_AT_ONCE})
