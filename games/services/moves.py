"""A person's own move."""

from http import HTTPStatus
from uuid import UUID

from django.utils.translation import gettext as _

from accounts.models import User
from config.refusals import Refused
from games.engine.errors import IllegalMove, Refusal
from games.engine.moves import Move as EngineMove
from games.models.hands import Move, read_move
from games.models.sitting import Sitting
from games.models.tables import Table
from games.selectors.hands import seat_in
from games.selectors.views import TableView, make_view
from games.services.absence import return_to
from games.services.changes import changing
from games.services.guards import own_seat
from games.services.progress import append_move
from games.texts import refusal_detail


def make_move(table_id: UUID | str, player: User, turn: int, move: EngineMove) -> tuple[TableView, bool]:
    """The view afterwards, and whether the move was stored: a repeat of one already made is not."""
    with changing(table_id) as sitting:
        is_new = not _was_made(sitting, player, turn, move)
        if is_new:
            seat = own_seat(sitting, player)
            _check_turn(sitting.table, turn)
            try:
                if sitting.table.status == Table.Status.FINISHED:
                    raise IllegalMove(Refusal.HAND_OVER)
                return_to(sitting, seat)
                append_move(sitting, seat, move, Move.Source.PLAYER)
            except IllegalMove as illegal:
                detail = refusal_detail(illegal.code, sitting.hand.view(seat.index), move)
                raise Refused(illegal.code.value, detail, HTTPStatus.UNPROCESSABLE_ENTITY) from None
    return make_view(sitting, player), is_new


def _was_made(sitting: Sitting, player: User, turn: int, move: EngineMove) -> bool:
    seat = sitting.seat_of(player.id)
    if seat and seat.waiting_since and turn == sitting.table.turn:
        return False
    made = list(Move.objects.filter(table=sitting.table, turn=turn).select_related("hand"))
    if not made:
        return False
    mine = seat_in(made[0].hand, player)
    return any(row.seat == mine and read_move(row.seat, row.action, row.cards).move == move for row in made)


def _check_turn(table: Table, turn: int) -> None:
    if table.hand is None:
        raise Refused("stale_turn", _("No hand has been dealt at this table."))
    if turn != table.turn:
        detail = _("That move answers turn %(named)d, but the table is at turn %(current)d.")
        raise Refused("stale_turn", detail % {"named": turn, "current": table.turn})
    if table.halt == Table.Halt.PAUSED:
        raise Refused("table_paused", _("The admin has paused this table."))
