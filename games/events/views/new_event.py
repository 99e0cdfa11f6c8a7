"""Making a duplicate or a league. A match is made where a table is."""

from http import HTTPStatus

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from accounts.players import player_of
from accounts.views.repeats import safe_to_repeat
from config.refusals import Refused
from games.events.forms import DuplicateForm, EventForm, LeagueForm
from games.events.models.events import Event
from games.events.services import hosting
from games.play.forms import game_choices, rules_forms

FORMS: dict[str, type[EventForm]] = {
    Event.Format.DUPLICATE.value: DuplicateForm,
    Event.Format.LEAGUE.value: LeagueForm,
}


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@safe_to_repeat
def new_event(request: HttpRequest, format: str) -> HttpResponse:
    if format == Event.Format.MATCH:
        return redirect("new_table")
    if format not in FORMS:
        raise Http404
    data = request.POST if request.method == "POST" else None
    form, rules, status = FORMS[format](data), rules_forms(data), HTTPStatus.OK
    if form.is_valid() and (chosen := rules[form.cleaned_data["game"]]).is_valid():
        try:
            event_id = hosting.create_event(player_of(request), format, rules=chosen.rules(), **form.options())
            return redirect("event", event_id)
        except ValidationError as error:
            for name, problems in error.message_dict.items():
                form.add_error(name if name in form.fields else None, ValidationError(problems))
        except Refused as refusal:
            messages.error(request, refusal.detail)
            status = refusal.status
    return render(request, f"events/{format}/new.html", {"form": form} | game_choices(rules), status=status)
