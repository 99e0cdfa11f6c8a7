"""The panels that open over the table on a phone, and beside it on a wide screen."""

from collections.abc import Callable
from typing import Any, TypeAlias
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import player_of
from games.models.talk import MAX_MESSAGE_LENGTH, MAX_NOTES_LENGTH, Phrase
from games.pages.table.orders import Draft
from games.pages.table.results import result_of
from games.pages.table.story import story_of_ended_hand
from games.pages.table.updates import Position, Update
from games.selectors.talk import messages_for, notebook_of
from games.selectors.views import view_of

Context: TypeAlias = dict[str, Any]


def _plain(update: Update, query: QueryDict) -> Context:
    return {}


def _history(update: Update, query: QueryDict) -> Context:
    story, ended = update.story, len(update.table["results"])
    if story is None and ended:
        story = story_of_ended_hand(update.view, ended, update.player)
    return {"rounds": story.rounds()[::-1] if story else []}


def _result(update: Update, query: QueryDict) -> Context:
    numbers = {str(number): number for number in range(1, len(update.table["results"]) + 1)}
    if (number := numbers.get(query.get("hand", ""))) is None:
        raise Http404
    return {"result": result_of(update.view, story_of_ended_hand(update.view, number, update.player), update.player)}


def _orders(update: Update, query: QueryDict) -> Context:
    if not (update.holds_cards and update.view.hand and update.story):
        return {}
    if query.get("hand") == str(update.story.number):
        draft = Draft.from_form(update.view.hand, query)
        draft.edit(query.get("edit", ""))
    else:
        draft = update.suggestion or update.orders or Draft.suggested(update.view.hand)
    return {"draft": draft, "done": [update.story.events[index] for index in update.table["hand"]["by_my_orders"]]}


def _chat(update: Update, query: QueryDict) -> Context:
    muted, said = update.notebook.muted, list(messages_for(update.notebook))
    heard_or_muted = {*muted, *(message.author_id for message in said)} - {update.player.pk}
    others = [seat for seat in update.table["seats"] if seat and seat["player"] in heard_or_muted]
    return {
        "said": said,
        "phrases": Phrase.choices,
        "max_length": MAX_MESSAGE_LENGTH,
        "speakers": [
            {"name": seat["name"], "muted": seat["player"] in muted, "toggled": sorted({seat["player"]} ^ set(muted))}
            for seat in others
        ],
    }


def _notes(update: Update, query: QueryDict) -> Context:
    return {"max_length": MAX_NOTES_LENGTH}


PANELS: dict[str, Callable[[Update, QueryDict], Context]] = {
    "history": _history,
    "tracker": _plain,
    "players": _plain,
    "result": _result,
    "orders": _orders,
    "chat": _chat,
    "notes": _notes,
    "menu": _plain,
}


@require_safe
@never_cache
@login_required
def panel(request: HttpRequest, table_id: UUID, name: str) -> HttpResponse:
    if name not in PANELS:
        raise Http404
    player = player_of(request)
    view = view_of(table_id, player)
    update = Update(view, player, notebook_of(table_id, player), Position(0, 0), returning=False)
    return render(request, f"table/panels/{name}.html", update.context | PANELS[name](update, request.GET))
