"""The front page, and the lists of my tables."""

from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.models import User
from accounts.players import player_of, suspended_owner
from accounts.services import may_sign_up
from accounts.views.repeats import safe_to_repeat
from accounts.views.visitors import name_form, player_for
from config.refusals import Refused
from games.events.models.events import Event
from games.events.selectors.entries import EventEntry
from games.events.services.locking import event_topic
from games.live import player_topic, table_topic
from games.live.editions import edition_of, hold_page
from games.play.selectors.tables import game_or_404, waiting_turns
from games.site.forms import QuickPlayForm
from games.site.quick_play import open_solo_table
from games.site.selectors.home import Entry, entries_of, everything_of, overview
from games.site.views.quick_play import sit_down_at, usual_level
from games.texts.guides import GUIDES

TABLES_A_PAGE = 20


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@safe_to_repeat
def home(request: HttpRequest) -> HttpResponse:
    """A POST starts the chosen game against bots."""
    if suspended_owner(request):
        return render(request, "site/home/suspended.html", status=HTTPStatus.FORBIDDEN)
    form, status = name_form(request), HTTPStatus.OK
    level = QuickPlayForm(request.POST or None, initial={"bot_level": usual_level(request)})
    if request.method == "POST":
        game = game_or_404(request.POST.get("game", ""))
        if level.is_valid() and (form is None or form.is_valid()):
            try:
                player = player_for(request, form)
                return sit_down_at(open_solo_table(player, game.name, level.cleaned_data["bot_level"]))
            except Refused as refusal:
                messages.error(request, refusal.detail)
                status = refusal.status
    context = {"guides": GUIDES, "name_form": form, "level_form": level}
    if request.user.is_authenticated:
        return render(request, "site/home/player.html", context | _my_tables(request.user), status=status)
    return render(request, "site/home/welcome.html", context | {"may_sign_up": may_sign_up()}, status=status)


@never_cache
@require_safe
def live_tables(request: HttpRequest) -> HttpResponse:
    """The front page's lists, held until they differ from the edition that the page has seen."""
    if not request.user.is_authenticated:
        return HttpResponse(status=HTTPStatus.UNAUTHORIZED)
    context = _my_tables(request.user)
    if context["edition"] != request.GET.get("seen"):
        return render(request, "site/home/tables.html", context)
    topics = [topic for entry in context["tables"].views for topic in _topics(entry)]
    return hold_page([player_topic(request.user.pk), *topics], request.user.pk)


def _my_tables(player: User) -> dict[str, Any]:
    tables = overview(player)
    shown = [entry if isinstance(entry, EventEntry) else (entry.id, entry.version) for entry in tables.views]
    # The date is in it because deadlines are told as today or tomorrow.
    edition = edition_of(timezone.localdate(), tables.waiting_count, shown)
    return {"tables": tables, "edition": edition, "waiting_count": tables.waiting_count}


def _topics(entry: Entry) -> list[str]:
    if not isinstance(entry, EventEntry):
        return [table_topic(entry.id)]
    # A duplicate changes with every entrant's hands, and nearly always in nothing that its entry shows.
    whole = [] if entry.format == Event.Format.DUPLICATE else [event_topic(entry.id)]
    return [*whole, *map(table_topic, entry.in_play)]


@never_cache
@require_safe
@login_required
def all_tables(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    page = Paginator(everything_of(player), TABLES_A_PAGE).get_page(request.GET.get("page"))
    views = entries_of([id_ for id_, _made_at in page], player)
    return render(request, "site/home/all.html", {"page": page, "views": views})


@never_cache
@require_safe
@login_required
def next_table(request: HttpRequest) -> HttpResponse:
    """The table with my nearest deadline, passing over the table or event in `?after=` if there is another."""
    waiting, after = waiting_turns(player_of(request)), request.GET.get("after")
    if others := [turn for turn in waiting if after not in (str(turn.table), str(turn.whole))] or waiting:
        return redirect("table", others[0].table)
    messages.success(request, _("No table is waiting for you. You have made all your moves."))
    return redirect("home")
