"""A duplicate's page, and the comparison of one deal."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import player_of
from config.refusals import Refused
from games.events.event_view import EventView
from games.events.models.events import Event
from games.events.selectors import summaries
from games.events.selectors.duplicate import scorecard_of
from games.events.selectors.hands import comparison
from games.events.selectors.membership import event_for
from games.events.services.progress import caught_up
from games.play.selectors.hands import ended_hand, record_of
from games.texts import in_order


def context(request: HttpRequest, event: Event, view: EventView) -> dict[str, Any]:
    player = player_of(request)
    card, streak = scorecard_of(event, player), summaries.streak_at(event, player)
    finished = event.status == Event.Status.FINISHED
    return {
        "card": card,
        "streak": streak,
        "result_words": summaries.result_words(event, card, streak),
        "way_in": summaries.way_in(event),
        "open_deals": set(event.deals.values_list("number", flat=True)) if finished else set(),
        "my_row": next((row for row in view.standings if row.player == player.pk), None),
        "people": [row for row in view.standings if not row.program],
        "programs": [row for row in view.standings if row.program],
    }


@never_cache
@require_safe
@login_required
def compare(request: HttpRequest, event_id: UUID, number: int) -> HttpResponse:
    player = player_of(request)
    event = caught_up(event_for(event_id, player))
    if event.format != Event.Format.DUPLICATE:
        raise Http404
    try:
        compared = comparison(event, number, player)
    except Refused as refusal:
        messages.info(request, refusal.detail)
        return redirect(event)
    lines = sorted(filter(None, [compared.mine, *compared.others]), key=lambda line: -line.score)
    played = compared.mine or compared.par
    record = record_of(ended_hand(played.table, 1, player)) if played else None
    context = {
        "event": event,
        "compared": compared,
        "held": record and in_order(record.game.ranking(record.rules), record.deal[compared.seat]),
        "people": [line for line in lines if not line.program],
        "programs": [line for line in lines if line.program],
        "players": [line.player for line in lines],
        "unlisted": compared.finished - len(compared.others),
        "next_deal": None if event.is_over else scorecard_of(event, player).next_deal,
    }
    return render(request, "events/duplicate/compare.html", context)
