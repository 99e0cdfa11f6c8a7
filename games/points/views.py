from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts.models import User
from accounts.players import player_of
from accounts.views.opening import LinkView
from games.engine import GAMES
from games.points.chart import chart_of
from games.points.insignia import FAMILIES, TOP, Insignia
from games.points.models import MAX_GRADES, Season
from games.points.selectors.leaderboard import PAGE_SIZE, SORTS, Leaderboard, Place
from games.points.selectors.ledger import ledger_of, points_of, usual_game
from games.points.selectors.members import claimant
from games.points.selectors.profiles import listed_player, profile_of
from games.points.services.members import claim

WEEK = 7 * 24 * 3600


class Choices(forms.Form):
    """What a page's address may choose."""

    game = forms.ChoiceField(choices=[(game, game) for game in GAMES], required=False)
    sort = forms.ChoiceField(choices=[(sort, sort) for sort in SORTS], required=False)
    season = forms.ModelChoiceField(Season.objects.all(), required=False)
    programs = forms.BooleanField(required=False)


def _chosen(request: HttpRequest, player: User) -> dict[str, Any]:
    """Only the valid choices, so that an old link to a deleted season still shows a page."""
    form = Choices(request.GET)
    form.full_clean()
    chosen = {name: value for name, value in form.cleaned_data.items() if value}
    return chosen if "game" in chosen else chosen | {"game": usual_game(player)}


@require_safe
@login_required
def leaderboard(request: HttpRequest) -> HttpResponse:
    me = player_of(request)
    board = Leaderboard(**_chosen(request, me))
    pages: Paginator[Place] = Paginator(board, PAGE_SIZE)  # type: ignore[arg-type]
    my_place, my_page = board.find(me) or (None, None)
    context = {
        "games": list(GAMES),
        "game": board.game,
        "board": board,
        "page": pages.get_page(request.GET.get("page")),
        "seasons": Season.objects.all(),
        "my_place": my_place,
        "my_page": my_page,
    }
    return render(request, "points/leaderboard.html", context)


@require_safe
@login_required
def profile(request: HttpRequest, player_id: int) -> HttpResponse:
    player = listed_player(player_id)
    shown = profile_of(player, _chosen(request, player)["game"], is_mine=player == request.user)
    losses = shown.losses.history if shown.losses else []
    charts = {"chart": chart_of(shown.history, start=0), "losses_chart": chart_of(losses)}
    context = {"games": list(GAMES), "game": shown.game, "player": player, "profile": shown}
    return render(request, "points/profile.html", context | charts)


@require_safe
@login_required
def ledger(request: HttpRequest) -> HttpResponse:
    me = player_of(request)
    game = _chosen(request, me)["game"]
    page = Paginator(ledger_of(me, game), PAGE_SIZE).get_page(request.GET.get("page"))
    total = points_of([me.pk]).get((me.pk, game), 0)
    return render(request, "points/ledger.html", {"games": list(GAMES), "game": game, "page": page, "total": total})


@require_safe
@cache_control(public=True, max_age=WEEK)
def insignia(request: HttpRequest, family: str, marks: int) -> HttpResponse:
    """The address names the drawing and not the grade, so a cached one is never wrong after a ladder is edited."""
    if family not in (*FAMILIES, TOP) or not 1 <= marks <= MAX_GRADES:
        raise Http404
    drawing = render_to_string("points/insignia.svg", {"insignia": Insignia(family, marks)})
    return HttpResponse(drawing, content_type="image/svg+xml")


class ClaimLinkView(LinkView):
    def preview(self, link: str) -> HttpResponse:
        return render(self.request, "points/claim.html", {"member": claimant(link), "link": link})

    def use(self, link: str) -> HttpResponse:
        login(self.request, claim(link))
        messages.success(
            self.request, _("This account is yours now. Save your personal link to come back on another device.")
        )
        return redirect("accounts:link")
