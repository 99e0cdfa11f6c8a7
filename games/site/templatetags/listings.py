"""Describes a table in a list or an invitation."""

from typing import Any

from django import template
from django.utils.translation import gettext as _

from games import texts
from games.engine import GAMES
from games.engine.game import Rules
from games.events.selectors.entries import EventEntry
from games.play.models.tables import Table
from games.play.table_view import TableView
from games.site.deadlines import shown_deadline
from games.texts.durations import duration
from games.texts.guides import GUIDES

register = template.Library()
register.filter(duration)
register.filter("preset_name", texts.preset_name)


@register.filter
def emblem(game: str) -> str:
    return GUIDES[game].emblem


@register.simple_tag
def house_rules(game: str, rules: Rules) -> list[tuple[object, object]]:
    """The label and value of each option that departs from the standard game."""
    departures, worded = GAMES[game].departures(rules), texts.option_texts(game)
    return [(worded[option].label, worded[option].values[value]) for option, value in departures.items()]


@register.simple_tag
def style_of(game: str, rules: Rules) -> str:
    """The preset's name, if the rules are one. Empty for the standard rules."""
    engine = GAMES[game]
    if not house_rules(game, rules):
        return ""
    alike = (name for name, own in engine.presets.items() if engine.departures(own) == engine.departures(rules))
    return next(map(texts.preset_name, alike), _("House rules"))


@register.inclusion_tag("site/home/entry.html")
def entry(listed: TableView | EventEntry) -> dict[str, Any]:
    return {"event": listed} if isinstance(listed, EventEntry) else _of_a_table(listed)


def _of_a_table(table: TableView) -> dict[str, Any]:
    seats, mine, hand = table.seats, table.seat, table.hand
    others = [seat for place, seat in enumerate(seats) if seat and place != mine]
    waiting = hand.waiting if hand and table.halt != Table.Halt.PAUSED else []
    return {
        "table": table,
        "rematch": table.status == Table.Status.OPEN and table.promised_seat is not None,
        "me": table.my_seat,
        "people": [seat.name for seat in others if not seat.bot],
        "expected": [name for name in table.kept_for if name],
        "my_turn": mine in waiting and not table.dealt_hand.order_pending and not table.holders[mine].minded,
        "due_at": shown_deadline(table),
        "waiting_for": [table.holders[seat].label for seat in waiting],
        "on_holiday": [table.holders[seat] for seat in waiting if table.holders[seat].holiday_until],
        "halt": table.halt and Table.Halt(table.halt).label,
        "ending": table.ending and Table.Ending(table.ending).label,
    }
