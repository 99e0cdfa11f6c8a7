from typing import Any
from uuid import UUID

from django.http import Http404

from accounts.models import User
from games import bots
from games.engine.cards import Cards, names
from games.engine.standing_orders import NO_ORDERS, Orders
from games.engine.views import SeatView
from games.models.seats import Seat
from games.models.sitting import Sitting
from games.selectors.sittings import read_sitting


def standing_orders(table_id: UUID, player: User) -> Orders:
    seat = Seat.objects.filter(table=table_id, player=player).select_related("player").first()
    return seat.orders if seat else NO_ORDERS


def orders_of(table_id: UUID | str, player: User) -> dict[str, Any]:
    sitting = read_sitting(table_id)
    seat = sitting.seat_of(player.id)
    if seat is None:
        raise Http404
    return describe_orders(sitting, seat)


def describe_orders(sitting: Sitting, seat: Seat) -> dict[str, Any]:
    hand, orders = sitting.latest_hand, seat.orders
    view = hand.view(seat.index) if hand else None
    return {
        "hand": hand.row.number if hand else None,
        **orders.as_json(),
        "skipped": [names(cards) for cards in orders.plays if view and not _can_make(view, cards)],
        "suggested": [names(cards) for cards in bots.best_split(view)] if view else [],
    }


def _can_make(view: SeatView, cards: Cards) -> bool:
    return not cards & ~view.cards and view.ranking.classify(cards) is not None
