"""Leaving standing orders, and carrying them out."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts.models import User
from config.refusals import Refused
from games.engine.cards import SECOND_COPY, Cards
from games.engine.standing_orders import Orders, Otherwise
from games.play import signals
from games.play.models.hands import LoggedMove
from games.play.models.seats import Seat
from games.play.models.tables import Table
from games.play.selectors.orders import describe_orders
from games.play.services.guards import own_seat
from games.play.services.locking import lock_table
from games.play.services.progress import append_move
from games.play.state import TableState


def leave_orders(
    table_id: UUID | str,
    player: User,
    hand: int,
    plays: Sequence[Cards] = (),
    otherwise: Otherwise = Otherwise.ASK,
    spare_teammate: bool = False,
) -> dict[str, Any]:
    """Replaces the player's orders. They apply from the player's next turn, and can call off a pending one."""
    if any(not cards or cards & SECOND_COPY for cards in plays):
        raise ValidationError({"plays": _("Each play needs at least one card, and may name a card only once.")})
    with lock_table(table_id) as state:
        seat = own_seat(state, player)
        if state.table.status != Table.Status.PLAYING or state.hand.row.number != hand:
            raise Refused("stale_hand", _("Hand %(number)d is not the one in play.") % {"number": hand})
        seat.orders = Orders(tuple(plays), Otherwise(otherwise), spare_teammate)
        if seat.order_at and not seat.orders.answer(state.hand.view(seat.index)):
            _wait_for_player(state, seat)
    return describe_orders(state, seat)


def carry_out(state: TableState, seat: Seat) -> None:
    if move := seat.orders.answer(state.hand.view(seat.index)):
        append_move(state, seat, move, LoggedMove.Source.ORDER)
    else:
        _wait_for_player(state, seat)


def _wait_for_player(state: TableState, seat: Seat) -> None:
    seat.order_at = None
    if state.table.timed:
        signals.turn_began.send(Table, state=state, seats=[seat])
