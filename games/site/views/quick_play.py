"""The level of bots that a player meets, and stepping up from it."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.players import player_of
from accounts.views.repeats import safe_to_repeat
from config.errors import refuse
from config.refusals import Refused
from games.bots import LEVELS
from games.play.selectors.views import view_of
from games.play.table_view import TableView
from games.site import quick_play
from games.site.forms import LEVEL_COOKIE
from games.site.views.cookies import keep


def usual_level(request: HttpRequest) -> str:
    """The one last picked in this browser, or else the one last played in any."""
    if (picked := request.COOKIES.get(LEVEL_COOKIE, "")) in LEVELS:
        return picked
    played = quick_play.last_level(request.user) if request.user.is_authenticated else None
    return played or quick_play.FIRST_LEVEL


def sit_down_at(view: TableView) -> HttpResponse:
    return keep(redirect("table", view.id), LEVEL_COOKIE, view.bot_level)


@require_POST
@login_required
@safe_to_repeat
def step_up(request: HttpRequest, table_id: UUID) -> HttpResponse:
    player = player_of(request)
    try:
        return sit_down_at(quick_play.step_up(view_of(table_id, player), player))
    except Refused as refusal:
        return refuse(request, refusal)
