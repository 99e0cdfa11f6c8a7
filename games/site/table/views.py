from http import HTTPStatus
from uuid import UUID

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.players import player_of
from games.chat.selectors import messages_for, notebook_of
from games.live import chat_topic, hold, table_topic
from games.notices.services.outbox import note_looking, note_showing
from games.play.selectors.views import view_of
from games.site.table.state import hold_seconds, state_of
from games.site.table.updates import Cursor, Update


class ShownForm(forms.Form):
    """What the page shows now. Without `version` it wants an answer at once."""

    results = forms.IntegerField(min_value=0)
    moves = forms.IntegerField(min_value=0)
    message = forms.IntegerField(min_value=0, max_value=2**53)
    version = forms.IntegerField(required=False)
    around = forms.CharField(required=False)
    returning = forms.BooleanField(required=False)


@require_safe
@never_cache
@login_required
def table(request: HttpRequest, table_id: UUID) -> HttpResponse:
    player = player_of(request)
    try:
        view = view_of(table_id, player)
    except Http404:
        if not player.turned_away_from.filter(id=table_id).exists():
            raise
        return render(request, "site/turned_away.html", status=HTTPStatus.NOT_FOUND)
    notebook = notebook_of(view, player)
    note_looking(table_id, player)
    update = Update(view, player, notebook, Cursor(notebook.seen_results, notebook.seen_moves), returning=True)
    context = update.context | {"state": state_of(update), "waiting_count": len(update.waiting_for_me)}
    return render(request, "site/table/page.html", context)


@require_safe
@never_cache
@login_required
def live(request: HttpRequest, table_id: UUID) -> HttpResponse:
    form = ShownForm(request.GET)
    if not form.is_valid():
        return HttpResponseBadRequest(form.errors.as_text(), content_type="text/plain")
    player, shown = player_of(request), form.cleaned_data
    view = view_of(table_id, player)
    notebook = notebook_of(view, player)
    note_showing(table_id, player)
    update = Update(view, player, notebook, Cursor(shown["results"], shown["moves"]), shown["returning"])
    around = update.around
    unchanged = shown["version"] == view.version and (around is None or shown["around"] == around.edition)
    if unchanged and not messages_for(view, notebook, shown["message"]):
        topics = [table_topic(table_id), chat_topic(view.chat_room or table_id), *(around.topics if around else [])]
        return hold(HttpResponse(status=HTTPStatus.NO_CONTENT), topics, hold_seconds(view), player.pk)
    return render(request, "site/table/update.html", update.context | {"state": state_of(update)})


@require_POST
@login_required
def look(request: HttpRequest, table_id: UUID) -> HttpResponse:
    """The player has touched a page that shows `version`. Its long poll proves only that a screen is on."""
    player = player_of(request)
    if request.POST.get("version") == str(view_of(table_id, player).version):
        note_looking(table_id, player)
    return HttpResponse(status=HTTPStatus.NO_CONTENT)
