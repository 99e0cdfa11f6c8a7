from typing import Any
from uuid import UUID

from django import template
from django.template import Context

from games.engine import GAMES
from games.events.event_view import EventStanding
from games.events.models.deals import Board, Placement
from games.events.selectors.daily import today_for
from games.events.selectors.duplicate import deal_result
from games.events.selectors.summaries import standings_words
from games.events.wording import place_of, score_words, title_of
from games.play.table_view import TableView

register = template.Library()
register.filter("event_title", title_of)
register.filter("event_score", score_words)
register.simple_tag(standings_words)


@register.filter
def cap_reason(cap: str) -> str:
    return str(Placement.Cap(cap).label)


@register.simple_tag
def event_place(table_id: UUID) -> str:
    """Each of an event's tables has only a hand 1, which is not how its players count."""
    board = Board.objects.select_related("event", "deal__round").get(table=table_id)
    return place_of(board.event, board.deal)


@register.inclusion_tag("events/standings.html", takes_context=True)
def standings(context: Context, rows: list[EventStanding], game: str, label: str) -> dict[str, Any]:
    return {
        "request": context.get("request"),
        "user": context.get("user"),
        "rows": rows,
        "players": [row.player for row in rows],
        "game": game,
        "label": label,
    }


@register.inclusion_tag("events/daily/block.html", takes_context=True)
def daily_deals(context: Context) -> dict[str, Any]:
    player = context["user"] if context["user"].is_authenticated else None
    return {"user": context["user"], "todays": [today_for(game, player) for game in GAMES]}


@register.inclusion_tag("events/duplicate/sheet.html", takes_context=True)
def duplicate_result(context: Context, table: TableView) -> dict[str, Any]:
    """Draws nothing at any other table."""
    return {"result": deal_result(table.id, context["user"]) if table.event else None}
