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
from games.models.hands import Move
from games.models.seats import Seat
from games.models.sitting import Sitting
from games.models.tables import Table
from games.selectors.orders import describe_orders
from games.services import outbox
from games.services.changes import changing
from games.services.guards import own_seat
from games.services.progress import append_move

MAX_PLAYS = 100


def leave_orders(
    table_id: UUID | str,
    player: User,
    hand: int,
    plays: Sequence[Cards] = (),
    otherwise: Otherwise = Otherwise.ASK,
    spare_teammate: bool = False,
) -> dict[str, Any]:
    """Replaces the player's orders. They apply from the player's next turn, and can call off a pending one."""
    if len(plays) > MAX_PLAYS:
        raise ValidationError({"plays": _("Orders may have at most %(limit)d plays.") % {"limit": MAX_PLAYS}})
    if any(not cards or cards & SECOND_COPY for cards in plays):
        raise ValidationError({"plays": _("Each play needs at least one card, and may name a card only once.")})
    with changing(table_id) as sitting:
        seat = own_seat(sitting, player)
        if sitting.table.status != Table.Status.PLAYING or sitting.hand.row.number != hand:
            raise Refused("stale_hand", _("Hand %(number)d is not the one in play.") % {"number": hand})
        seat.orders = Orders(tuple(plays), Otherwise(otherwise), spare_teammate)
        if seat.order_at and not seat.orders.answer(sitting.hand.view(seat.index)):
            _wait_for_player(sitting, seat)
    return describe_orders(sitting, seat)


def carry_out(sitting: Sitting, seat: Seat) -> None:
    if move := seat.orders.answer(sitting.hand.view(seat.index)):
        append_move(sitting, seat, move, Move.Source.ORDER)
    else:
        _wait_for_player(sitting, seat)


def _wait_for_player(sitting: Sitting, seat: Seat) -> None:
    seat.order_at = None
    outbox.turn_began(sitting.table, [seat])
