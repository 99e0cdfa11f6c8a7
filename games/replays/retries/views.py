from uuid import UUID

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.players import player_of
from config.refusals import Refused
from games.engine import GAMES
from games.play.selectors.hands import ended_hand
from games.play.services.retries import retry
from games.replays.retries.selectors import HANDS_A_PAGE, mistakes_in, reviews_with_mistakes


class RetryForm(forms.Form):
    index = forms.IntegerField(min_value=0)


@require_POST
@login_required
def play_on(request: HttpRequest, table_id: UUID, number: int) -> HttpResponse:
    player, form = player_of(request), RetryForm(request.POST)
    if not form.is_valid():
        return HttpResponseBadRequest(form.errors.as_text(), content_type="text/plain")
    try:
        table, _is_new = retry(ended_hand(table_id, number, player), form.cleaned_data["index"], player)
    except Refused as refusal:
        messages.error(request, refusal.detail)
        return redirect("replay", table_id, number)
    return redirect(table)


@require_safe
@never_cache
@login_required
def mistakes(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    game = next((name for name in GAMES if name == request.GET.get("game")), None)
    page = Paginator(reviews_with_mistakes(player, game), HANDS_A_PAGE).get_page(request.GET.get("page"))
    context = {"games": list(GAMES), "game": game, "page": page, "mistakes": mistakes_in(page, player)}
    return render(request, "replays/retries/mistakes.html", context)
