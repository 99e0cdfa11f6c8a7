import json

from django import template

from games.site.table.orders import Draft
from games.site.table.summaries import hand_summary, table_summary

register = template.Library()
register.simple_tag(hand_summary)
register.simple_tag(table_summary)


@register.simple_tag
def orders_body(draft: Draft, hand_number: int) -> str:
    """What `PUT orders/` takes to store the draft."""
    return json.dumps({"hand": hand_number, **draft.as_json()})


@register.filter
def of_player(totals: dict[int, float], player_id: int | None) -> float | None:
    return totals.get(player_id) if player_id else None
