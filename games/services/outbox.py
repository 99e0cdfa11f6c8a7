"""Writes notices in the transaction of whatever caused them: one query, or none if nobody could be reached."""

from collections.abc import Iterable
from uuid import UUID

from django.utils import timezone

from accounts.models import User
from games.models.hands import Hand
from games.models.notices import Notice
from games.models.seats import Seat
from games.models.tables import Table
from games.notices import presence

REMINDER_SHARE = 0.8


def turn_began(table: Table, seats: Iterable[Seat]) -> None:
    """These people are now waited for, and no order answers."""
    now = timezone.now()
    # The soonest that the reminder can be due. Whatever stops the clock is looked at then.
    times = {Notice.Kind.TURN: now, Notice.Kind.REMINDER: now + table.turn_time * REMINDER_SHARE}
    _write(
        Notice(player=player, kind=kind, table=table, number=table.turn, due_at=due_at)
        for player in _reachable(seats)
        for kind, due_at in times.items()
    )


def hand_ended(table: Table, hand: Hand, seats: Iterable[Seat]) -> None:
    _write(
        Notice(player=player, kind=Notice.Kind.RESULT, table=table, number=hand.number) for player in _reachable(seats)
    )


def seat_minded(table: Table, seat: Seat) -> None:
    _write(
        Notice(player=player, kind=Notice.Kind.MINDED, table=table, number=table.turn) for player in _reachable([seat])
    )


def note_looking(table_id: UUID | str, player: User) -> None:
    """The player has the table in front of them, so needs no telling what is on it."""
    if _can_be_reached(player):
        presence.record_look(table_id, player.pk)


def _reachable(seats: Iterable[Seat]) -> list[User]:
    return [seat.player for seat in seats if seat.player and not seat.left and _can_be_reached(seat.player)]


def _can_be_reached(player: User) -> bool:
    return player.is_active and player.email_confirmed


def _write(notices: Iterable[Notice]) -> None:
    Notice.objects.bulk_create(notices, ignore_conflicts=True)
