"""An event's page. Each format has a module here for its context, and a folder of templates."""

from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import player_of
from games.events.models.events import Event
from games.events.selectors.membership import event_for
from games.events.selectors.views import make_view
from games.events.services.locking import event_topic
from games.events.services.progress import caught_up
from games.events.views import duplicate, league, match
from games.live import player_topic, table_topic
from games.live.editions import edition_of, hold_page
from games.play.models.tables import Table

CONTEXTS = {
    Event.Format.MATCH.value: match.context,
    Event.Format.DUPLICATE.value: duplicate.context,
    Event.Format.LEAGUE.value: league.context,
}


@never_cache
@require_safe
@login_required
def event(request: HttpRequest, event_id: UUID) -> HttpResponse:
    context = _context(request, event_id)
    return render(request, f"events/{context['event'].format}/page.html", context)


@never_cache
@require_safe
def live(request: HttpRequest, event_id: UUID) -> HttpResponse:
    """The part of the page that changes, held until it differs from the edition that the page has seen."""
    if not request.user.is_authenticated:
        return HttpResponse(status=HTTPStatus.UNAUTHORIZED)
    context = _context(request, event_id)
    if context["edition"] != request.GET.get("seen"):
        return render(request, "events/live.html", context)
    tables = (table_topic(table.id) for table in context["followed"])
    return hold_page([event_topic(event_id), player_topic(request.user.pk), *tables], request.user.pk)


@never_cache
@require_safe
@login_required
def play(request: HttpRequest, event_id: UUID) -> HttpResponse:
    """A hand that waits for me, or else my first in play, or else the event's page."""
    player = player_of(request)
    event = caught_up(event_for(event_id, player))
    view = make_view(event, player)
    in_play = set(event.tables.filter(status=Table.Status.PLAYING).values_list("id", flat=True))
    hands = view.waiting or [table_id for table_id in view.tables if table_id in in_play]
    return redirect("table", hands[0]) if hands else redirect(event)


def _context(request: HttpRequest, event_id: UUID) -> dict[str, Any]:
    """A format's `followed` are the views of those tables whose moves change the page."""
    player = player_of(request)
    event = caught_up(event_for(event_id, player))
    view = make_view(event, player)
    context: dict[str, Any] = {"event": view, "is_host": view.host == player.pk, "over": event.is_over, "followed": []}
    context |= CONTEXTS[event.format](request, event, view)
    versions = [(table.id, table.version) for table in context["followed"]]
    # The reminder for those tables says how many hours are left.
    now = timezone.localtime()
    return context | {"edition": edition_of(now.date(), versions and now.hour, view.version, view.waiting, versions)}
