from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from accounts.limits import TooOften
from accounts.players import player_of
from accounts.views.repeats import safe_to_repeat
from games.events.formats import format_of
from games.events.forms import AnnouncementForm
from games.events.models.events import Event
from games.events.selectors.views import invitation_of
from games.events.services import hosting
from games.events.services.changing import check_host
from games.events.views.actions import asks_first, event_action


@asks_first
@safe_to_repeat
@event_action
def announce(request: HttpRequest, event: Event) -> HttpResponse | None:
    check_host(format_of(event), player_of(request))
    form = AnnouncementForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            hosting.announce(event.id, player_of(request), form.cleaned_data["text"])
            return None
        except TooOften as error:
            form.add_error(None, str(error.detail))
    return render(request, "events/announce.html", {"event": invitation_of(event), "form": form})


@require_POST
@event_action
def retract(request: HttpRequest, event: Event, announcement_id: int) -> None:
    hosting.retract(event.id, player_of(request), announcement_id)
