"""What a finished table offers next."""

from typing import NamedTuple

from accounts.models import User
from games.play.models.tables import Table
from games.play.selectors.views import views_of
from games.play.table_view import TableView


class RematchOffer(NamedTuple):
    is_opened: bool
    people: list[str]
    """Those who sit there already."""


def rematch_offer(view: TableView, player: User) -> RematchOffer | None:
    if view.my_seat is None or view.event:
        return None
    opened = views_of([view.rematch.id], player) if view.rematch else []
    # One that ended before it began makes way for another.
    again = next((each for each in opened if each.hand or each.status == Table.Status.OPEN), None)
    if view.rematch is None or again is None:
        return RematchOffer(False, [])
    has_room = again.seat is not None or again.promised_seat is not None or again.free_seats > 0
    if not (view.rematch.invite and has_room):
        return None
    return RematchOffer(True, [holder.name for holder in again.holders if not holder.bot])
