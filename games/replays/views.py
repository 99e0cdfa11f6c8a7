"""An ended hand with every card face up: for its table's players, and for anyone with a link that one of them made."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.players import player_of
from config.refusals import Refused
from games.live.editions import hold_page, is_current
from games.play.models.hands import Hand
from games.play.selectors.access import TableRole, role_at
from games.play.selectors.hands import ended_hand, record_json, seat_in
from games.play.selectors.retries import choices_in, copied_in
from games.replays.models import Review
from games.replays.scene import parting_scene, replay_scene, review_scene, verdict_scene
from games.replays.selectors import my_playing, review_of, share_link_of, shared_hand, shared_record_json
from games.replays.services import sharing
from games.replays.services.queue import ask_for_review, hurry


def _of_my_hand(view: Callable[[HttpRequest, Hand], HttpResponse]) -> Callable[..., HttpResponse]:
    @never_cache
    @login_required
    @wraps(view)
    def find_hand(request: HttpRequest, table_id: UUID, number: int) -> HttpResponse:
        try:
            hand = ended_hand(table_id, number, player_of(request))
        except Refused as refusal:
            messages.info(request, refusal.detail)
            return redirect("table", table_id)
        return view(request, hand)

    return find_hand


@require_safe
@_of_my_hand
def replay(request: HttpRequest, hand: Hand) -> HttpResponse:
    player = player_of(request)
    review, mine = review_of(hand, player), my_playing(hand, player)
    seat, wanted = seat_in(hand, player), request.GET.get("move", "")
    context: dict[str, Any] = {
        "table_id": hand.table_id,
        "my_seat": seat,
        "choices": [] if seat is None else choices_in(hand, seat),
        "retry_of": hand.table.retry_of,
        "retry_index": hand.table.retry_index,
        "start": wanted if wanted.isascii() and wanted.isdecimal() else copied_in(hand),
        "as_fellow_in": hand.table.event_id if role_at(hand.table, player) is TableRole.FELLOW_ENTRANT else None,
        "embargoed": hand.table.embargoed,
        "parting": mine and parting_scene(hand, mine),
        **(review_scene(review) if review else {}),
        "share_link": share_link_of(hand, player),
        "has_next": hand.number < len(hand.table.results),
        "download": reverse("replay_record", args=[hand.table_id, hand.number]),
    }
    return render(request, "replays/page.html", context | replay_scene(hand, record_json(hand)))


@require_safe
@_of_my_hand
def record(request: HttpRequest, hand: Hand) -> HttpResponse:
    return _download(hand, record_json(hand))


@require_POST
@_of_my_hand
def share(request: HttpRequest, hand: Hand) -> HttpResponse:
    if "revoke" in request.POST:
        sharing.revoke(hand, player_of(request))
        messages.success(request, _("Your link no longer works."))
        return _back_to(hand)
    try:
        sharing.share(hand, player_of(request))
    except Refused as refusal:
        messages.error(request, refusal.detail)
        return _back_to(hand)
    return _back_to(hand, "#share")


@require_POST
@_of_my_hand
def review(request: HttpRequest, hand: Hand) -> HttpResponse:
    try:
        ask_for_review(hand, player_of(request))
    except Refused as refusal:
        messages.error(request, refusal.detail)
        return _back_to(hand)
    return _back_to(hand, "#review")


@require_safe
@_of_my_hand
def review_part(request: HttpRequest, hand: Hand) -> HttpResponse:
    return _when_settled(request, hand, "replays/review.html", review_scene)


@require_safe
@_of_my_hand
def verdict_part(request: HttpRequest, hand: Hand) -> HttpResponse:
    return _when_settled(request, hand, "replays/verdict.html", verdict_scene)


@never_cache
@require_safe
def shared_replay(request: HttpRequest, token: str) -> HttpResponse:
    hand = shared_hand(token)
    context = {"download": reverse("shared_record", args=[token])}
    return render(request, "replays/page.html", context | replay_scene(hand, shared_record_json(hand)))


@never_cache
@require_safe
def shared_record(request: HttpRequest, token: str) -> HttpResponse:
    hand = shared_hand(token)
    return _download(hand, shared_record_json(hand))


def _when_settled(
    request: HttpRequest, hand: Hand, template: str, scene_of: Callable[[Review], dict[str, Any]]
) -> HttpResponse:
    """For a region that follows my review while it is on its way."""
    review = get_object_or_404(hand.reviews.all(), player=player_of(request))
    if review.is_coming and is_current(request, review.status):
        hurry(review)
        return hold_page([review.topic], review.player_id)
    return render(request, template, scene_of(review))


def _back_to(hand: Hand, fragment: str = "") -> HttpResponse:
    return redirect(reverse("replay", args=[hand.table_id, hand.number]) + fragment)


def _download(hand: Hand, facts: dict[str, Any]) -> HttpResponse:
    file_name = f"{hand.table.game}-{hand.dealt_at:%Y-%m-%d}-hand-{hand.number}.json"
    headers = {"Content-Disposition": content_disposition_header(True, file_name)}
    return JsonResponse(facts, headers=headers, json_dumps_params={"ensure_ascii": False})
