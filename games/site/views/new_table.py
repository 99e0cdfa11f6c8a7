from datetime import timedelta
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from accounts.models import User
from accounts.services import may_sign_up
from accounts.views.repeats import safe_to_repeat
from accounts.views.visitors import name_form, player_for
from config.refusals import Refused
from games.engine import GAMES
from games.events.models.events import Event
from games.events.services.hosting import create_event
from games.play.clock import SLOW_FROM_SECONDS
from games.play.forms import game_choices, rules_forms
from games.play.models.tables import OVERNIGHT_CLOCK
from games.play.services.seating import open_table
from games.site.forms import FEW_HANDS, HAND_COUNTS, TABLE_ONLY, CountingForm, PaceForm, TableForm, Way
from games.site.selectors.pace import estimate

# A table that would last longer than this is unlikely to be finished.
PATIENCE = timedelta(days=14)


@require_http_methods(["GET", "HEAD", "POST"])
@safe_to_repeat
def new_table(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated and not may_sign_up():
        return redirect_to_login(request.get_full_path())
    data = request.POST if request.method == "POST" else None
    initial = {name: field.initial for name, field in CountingForm.base_fields.items()}
    if request.GET.get("game") in GAMES:
        initial["game"] = request.GET["game"]
    if "public" in request.GET:
        initial |= {"public": True, "way": Way.TABLE.value, "hands": FEW_HANDS}
    form = TableForm(data, initial=initial)
    name, status = name_form(request), HTTPStatus.OK
    rules = rules_forms(data)
    valid = form.is_valid() and (name is None or name.is_valid())
    if valid and (chosen := rules[form.cleaned_data["game"]]).is_valid():
        try:
            return _open(player_for(request, name), rules=chosen.rules(), **form.cleaned_data)
        except Refused as refusal:
            messages.error(request, refusal.detail)
            status = refusal.status
    context = {"form": form, "name_form": name, "slow_from": SLOW_FROM_SECONDS} | game_choices(rules)
    if (shown := CountingForm(data or initial)).is_valid():
        context["counting"] = shown
    return render(request, "site/new_table/page.html", context | _forecast(PaceForm(data or initial)), status=status)


def _open(host: User, way: Way, game: str, **choices: Any) -> HttpResponse:
    if way == Way.TABLE:
        return redirect("table", open_table(host, game, **choices).id)
    terms = {name: value for name, value in choices.items() if name not in TABLE_ONLY}
    return redirect("event", create_event(host, Event.Format.MATCH, game, ongoing=way == Way.ONGOING, **terms))


@require_safe
def pace(request: HttpRequest) -> HttpResponse:
    forecast = _forecast(PaceForm(request.GET))
    status = HTTPStatus.OK if forecast else HTTPStatus.BAD_REQUEST
    return render(request, "site/new_table/pace.html", forecast, status=status)


@require_safe
def counting(request: HttpRequest) -> HttpResponse:
    form = CountingForm(request.GET)
    if not form.is_valid():
        return HttpResponse(status=HTTPStatus.BAD_REQUEST)
    return render(request, "points/counting.html", {"no_points": form.no_points()})


def _forecast(form: PaceForm) -> dict[str, Any]:
    if not form.is_valid():
        return {}
    game, bots, seconds, hands, way = (
        form.cleaned_data[name] for name in ("game", "bots", "turn_seconds", "hands", "way")
    )
    people = GAMES[game].seats - bots

    def length(count: int, at_once: bool = False) -> timedelta:
        return estimate(game, count, seconds, people, at_once=at_once)

    bearable = max((count for count in HAND_COUNTS if length(count) <= PATIENCE), default=HAND_COUNTS[0])
    overnight = timedelta(seconds=seconds) >= OVERNIGHT_CLOCK
    return {
        "way": way,
        "in_turn": length(hands).total_seconds(),
        "at_once": length(hands, at_once=True).total_seconds(),
        "hands_a_week": max(round(hands * timedelta(weeks=1) / length(1)), 1) if overnight and people > 1 else None,
        "overnight": overnight,
        "looks_in": people > 1 and overnight,
        "rushed": way != Way.TABLE and hands > 1 and seconds < SLOW_FROM_SECONDS,
        "fewer_hands": bearable if way == Way.TABLE and bearable < hands else None,
    }
