"""What pages make of a table's clock."""

from datetime import datetime

from games.play.clock import SLOW_FROM_SECONDS
from games.play.table_view import TableView


def is_slow(view: TableView) -> bool:
    return view.turn_seconds >= SLOW_FROM_SECONDS


def shown_deadline(view: TableView) -> datetime | None:
    """A solo table shows one only on a fast clock, or where an event waits for it."""
    if view.hand is None or (view.is_solo and is_slow(view) and not view.event):
        return None
    return view.hand.due_at
