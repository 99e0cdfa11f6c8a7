"""The way into the daily deal, which a pasted result links to, and its past days."""

from datetime import date

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.players import player_of
from accounts.services import may_sign_up
from accounts.views.visitors import name_form
from games.engine import GAMES
from games.events.forms import DayForm
from games.events.selectors.daily import dailies, played_days, result_of, today_for
from games.events.selectors.membership import is_member
from games.events.selectors.views import make_view
from games.events.services.daily import todays
from games.events.services.progress import caught_up
from games.events.views.invitations import take_part
from games.play.selectors.tables import game_or_404
from games.texts import game_name
from games.texts.guides import GUIDES

DAYS_A_PAGE = 14


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def daily(request: HttpRequest, game: str) -> HttpResponse:
    """A POST joins today's and goes to the cards. A GET changes nothing, since chat apps open links too."""
    game_or_404(game)
    form, player = name_form(request), request.user if request.user.is_authenticated else None
    if request.method == "POST" and (form is None or form.is_valid()):
        return take_part(request, caught_up(todays(game)), form)

    today, day = today_for(game, player), _day_asked_for(request)
    past = dailies(game).filter(day=day).first() if day and day < today.day else None
    shown = past or today.event
    if player and shown and is_member(shown.id, player):
        return redirect(shown)
    # Who plays here is for members to know.
    standings = make_view(shown, None).standings if player and shown else []
    context = {
        "today": today,
        "past_day": past and past.day,
        "title": _("%(game)s daily deal") % {"game": game_name(game)},
        "guide": GUIDES[game],
        "name_form": form,
        "may_play": player is not None or may_sign_up(),
        "people": [row for row in standings if not row.program],
        "programs": [row for row in standings if row.program],
    }
    return render(request, "events/daily/page.html", context)


@never_cache
@require_safe
@login_required
def days(request: HttpRequest, game: str) -> HttpResponse:
    player = player_of(request)
    page = Paginator(played_days(game_or_404(game).name), DAYS_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "games": list(GAMES),
        "today": today_for(game, player),
        "page": page,
        "results": [result_of(event, player) for event in page],
    }
    return render(request, "events/daily/days.html", context)


def _day_asked_for(request: HttpRequest) -> date | None:
    """A link that a chat has garbled leads to today."""
    form = DayForm(request.GET)
    return form.cleaned_data["day"] if form.is_valid() else None
