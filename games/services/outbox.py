"""Writes notices in the transaction of whatever caused them: one query, or none if nobody could be reached."""

from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

from django.utils import timezone

from accounts.models import User
from games.models.hands import Hand
from games.models.notices import Notice
from games.models.seats import Seat
from games.models.tables import Table
from games.notices import presence
from games.services.clocks import REMINDER_AT


def turn_began(table: Table, seats: Iterable[Seat]) -> None:
    """These people are now waited for, and no order answers."""
    _write(notice for player in _reachable(seats) for notice in _of_turn(player, table, timezone.now()))


def hand_ended(table: Table, hand: Hand, seats: Iterable[Seat]) -> None:
    _write(
        Notice(player=player, kind=Notice.Kind.RESULT, table=table, number=hand.number) for player in _reachable(seats)
    )


def table_ended(table: Table, seats: Iterable[Seat]) -> None:
    """Tells of an ending that comes with no hand's result."""
    if table.ending in (Table.Ending.STOPPED, Table.Ending.EXPIRED):
        _write(Notice(player=player, kind=Notice.Kind.ENDED, table=table) for player in _reachable(seats))


def seat_minded(table: Table, seat: Seat) -> None:
    _write(
        Notice(player=player, kind=Notice.Kind.MINDED, table=table, number=table.turn) for player in _reachable([seat])
    )


def admin_made_link(player: User, **_signal: object) -> None:
    if _can_be_reached(player):
        Notice.objects.create(player=player, kind=Notice.Kind.ADMIN_LINK)


def note_looking(table_id: UUID | str, player: User) -> None:
    """The player has the table in front of them, so needs no telling what is on it."""
    if _can_be_reached(player):
        presence.record_look(table_id, player.pk)


def catch_up(player: User, **_signal: object) -> None:
    """Tells a channel that is new, or newly on, of the turns that are already waiting. No channel hears twice."""
    waiting = player.seats.filter(waiting_since__isnull=False, minded=False, order_at=None).select_related("table")
    Notice.objects.bulk_create(
        [
            notice
            for seat in waiting.order_by("pk")
            if seat.waiting_since
            for notice in _of_turn(player, seat.table, seat.waiting_since)
        ],
        update_conflicts=True,
        unique_fields=["player", "table", "kind", "number"],
        update_fields=["due_at"],
    )


def _of_turn(player: User, table: Table, began_at: datetime) -> list[Notice]:
    # This is the soonest that the reminder can be due. Whatever has stopped the clock is looked at then.
    times = {Notice.Kind.TURN: began_at, Notice.Kind.REMINDER: began_at + table.turn_time * REMINDER_AT}
    return [
        Notice(player=player, kind=kind, table=table, number=table.turn, created_at=began_at, due_at=due_at)
        for kind, due_at in times.items()
    ]


def _reachable(seats: Iterable[Seat]) -> list[User]:
    return [seat.player for seat in seats if seat.player and not seat.left and _can_be_reached(seat.player)]


def _can_be_reached(player: User) -> bool:
    return player.is_active and (player.email_confirmed or player.has_channels)


def _write(notices: Iterable[Notice]) -> None:
    Notice.objects.bulk_create(notices, ignore_conflicts=True)
