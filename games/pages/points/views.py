from typing import Any, cast

from django import forms
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.models import User
from games.engine import GAMES
from games.models.points import Season
from games.selectors.leaderboard import PAGE_SIZE, SORTS, Leaderboard
from games.selectors.points import ledger_of
from games.selectors.profiles import listed_player, profiles_of


class Choices(forms.Form):
    """What a page's address may choose."""

    game = forms.ChoiceField(choices=[(game, game) for game in GAMES], required=False)
    sort = forms.ChoiceField(choices=[(sort, sort) for sort in SORTS], required=False)
    season = forms.ModelChoiceField(Season.objects.all(), required=False)
    programs = forms.BooleanField(required=False)


def _chosen(request: HttpRequest) -> dict[str, Any]:
    """Only the valid choices, so that an old link to a deleted season still shows a page."""
    form = Choices(request.GET)
    form.full_clean()
    return {name: value for name, value in form.cleaned_data.items() if value}


@require_safe
@login_required
def leaderboard(request: HttpRequest) -> HttpResponse:
    board = Leaderboard(**{"game": next(iter(GAMES))} | _chosen(request))
    page = Paginator(board, PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "points/leaderboard.html", {"board": board, "page": page})


@require_safe
@login_required
def profile(request: HttpRequest, player_id: int) -> HttpResponse:
    player = listed_player(player_id)
    return render(request, "points/profile.html", {"player": player, "profiles": profiles_of(player)})


@require_safe
@login_required
def ledger(request: HttpRequest) -> HttpResponse:
    game = _chosen(request).get("game")
    page = Paginator(ledger_of(cast(User, request.user), game), PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "points/ledger.html", {"game": game, "page": page})
