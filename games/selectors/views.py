"""What one person may see of a table. The API, pages, notices and the admin all start from here."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any
from uuid import UUID

from django.http import Http404

from accounts.models import User
from games.engine.views import SeatView
from games.models.hands import Move
from games.models.seats import Seat, Tenure
from games.models.sitting import Sitting
from games.models.tables import Table
from games.selectors.sittings import read_sitting, read_sittings
from games.texts import bot_name


@dataclass(frozen=True)
class TableView:
    data: dict[str, Any]
    """The view as the API gives it."""
    hand: SeatView | None


def view_of(table_id: UUID | str, player: User) -> TableView:
    sitting = read_sitting(table_id)
    check_visible(sitting, player)
    return make_view(sitting, player)


def views_of(table_ids: Collection[UUID | str], player: User) -> list[TableView]:
    """For ids that came from `tables_of` or `waiting_table_ids`. A stranger's table gives an onlooker's view."""
    return [make_view(sitting, player) for sitting in read_sittings(table_ids)]


def onlooker_view(table_id: UUID | str) -> TableView:
    return make_view(read_sitting(table_id), None)


def check_visible(sitting: Sitting, player: User) -> None:
    if not (
        sitting.seat_of(player.id)
        or sitting.seat_promised_to(player.id)
        or Tenure.objects.filter(table=sitting.table, player=player).exists()
    ):
        raise Http404


def make_view(sitting: Sitting, player: User | None) -> TableView:
    table = sitting.table
    mine = sitting.seat_of(player.id) if player else None
    hand = _hand_view(sitting, mine)
    host, in_play = sitting.host_seat, table.status == Table.Status.PLAYING
    data = {
        "id": str(table.id),
        "game": table.game,
        "rules": table.rules,
        "hands": table.hand_count,
        "turn_seconds": table.turn_seconds,
        "bot_level": table.bot_level,
        "practice": table.practice,
        "public": table.public,
        "chat_allowed": table.chat_allowed,
        "tracker_allowed": table.tracker_allowed,
        "invite": table.invite,
        "status": str(table.status),
        "halt": str(table.halt) or None,
        "ending": str(table.ending) or None,
        "rematch": {"id": str(table.rematch.id), "invite": table.rematch.invite} if table.rematch else None,
        "version": table.version,
        "created_at": table.created_at,
        "changed_at": table.changed_at,
        "commitment": table.commitment,
        "randomness": [added["value"] for added in table.randomness if player and added["player"] == player.id],
        "seat": mine.index if mine else None,
        "joins_next_hand": bool(in_play and player and sitting.seat_promised_to(player.id)),
        "host": host.index if host else None,
        "seats": [None if seat.is_empty else _seat_data(seat, table) for seat in sitting.seats],
        "results": table.results,
        "hand": _hand_data(sitting, hand, mine) if hand else None,
    }
    return TableView(data, hand)


def _hand_view(sitting: Sitting, mine: Seat | None) -> SeatView | None:
    if sitting.latest_hand is None:
        return None
    view = sitting.hand.view(mine.index if mine else None)
    return replace(view, waiting=(), legal_moves=()) if sitting.table.status == Table.Status.FINISHED else view


def _seat_data(seat: Seat, table: Table) -> dict[str, Any]:
    return {
        "name": seat.player.name if seat.player else bot_name(seat.index),
        "bot": seat.player is None,
        "total": sum(scores[seat.index] for scores in table.results),
        "player": seat.player_id,
        "program": bool(seat.player and seat.player.is_program),
        "bot_level": seat.bot_level or None,
        "minded": seat.minded,
        "left": seat.left,
        "offered": seat.offered,
        "successor": seat.successor.name if seat.successor else None,
        "wants_stop": seat.wants_stop,
    }


def _hand_data(sitting: Sitting, view: SeatView, mine: Seat | None) -> dict[str, Any]:
    made = list(enumerate(zip(view.moves, sitting.hand.sources, strict=False)))
    return {
        "number": sitting.hand.row.number,
        "turn": sitting.table.turn,
        "due_at": _due_at(sitting, mine),
        "leader": view.leader,
        **view.as_json(),
        "timeouts": [index for index, (_, source) in made if source == Move.Source.TIMEOUT],
        "by_my_orders": [
            index for index, (move, source) in made if source == Move.Source.ORDER and move.seat == view.seat
        ],
        "order_pending": bool(mine and mine.order_at),
    }


def _due_at(sitting: Sitting, mine: Seat | None) -> datetime | None:
    if sitting.table.halt:
        return None
    if mine and mine.due_at:
        return mine.due_at
    return min((seat.due_at for seat in sitting.seats if seat.due_at), default=None)
