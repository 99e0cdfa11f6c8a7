"""The one way to change a table: lock it, change the sitting in memory, and let `changing` do the rest."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Model, QuerySet
from django.utils import timezone

from games import live
from games.models import rows
from games.models.sitting import Sitting
from games.models.tables import OPEN_FOR, Table
from games.selectors.sittings import lock_sitting
from games.services.queue import enqueue

FIRST_LEASE = timedelta(seconds=5)
LONGEST_LEASE = timedelta(minutes=5)
PAUSE_RECHECK = timedelta(hours=1)
# Django drops the order of a subquery unless it is sliced.
_ALL = 2**62

# A change to these alone is nothing that all seats can see, so it leaves `version` as it is.
_PRIVATE_FIELDS = {"randomness", "wake_at", "wake_attempts", "stored_orders", "order_at", "timeouts", "quiet_hours"}


@contextmanager
def changing(table_id: UUID | str, *, swept: bool = False) -> Iterator[Sitting]:
    """Saves what the block changed, sets when the server must next act, and tells those who wait."""
    with transaction.atomic():
        sitting = lock_sitting(table_id)
        table = sitting.table
        table_before, seats_before = _fields(table), [_fields(seat) for seat in sitting.seats]

        yield sitting

        seat_changes = {seat: _changed(seat, before) for seat, before in zip(sitting.seats, seats_before, strict=True)}
        seats = [seat for seat, changed in seat_changes.items() if changed]
        seat_fields = set().union(*seat_changes.values())
        table_fields = _changed(table, table_before)
        visible = bool((table_fields | seat_fields) - _PRIVATE_FIELDS)
        if visible:
            table.version += 1
            table.changed_at = timezone.now()
            table.wake_attempts = 0
        if visible or swept:
            _schedule(sitting)

        if changed := _changed(table, table_before):
            rows.update([table], changed)
        if seats:
            rows.update(seats, seat_fields)
        concerned = sitting.seats if table_fields & {"status", "halt"} else seats
        topics = [live.player_topic(seat.player_id) for seat in concerned if seat.player_id]
        if visible:
            topics.append(live.table_topic(table.id))
        if topics:
            live.announce(*topics)


def in_locking_order(tables: QuerySet[Table]) -> QuerySet[Table]:
    """For an update of many tables. Whoever locks several does so by id, so that no two wait for each other."""
    return tables.filter(id__in=tables.select_for_update(no_key=True).order_by("id").values("id")[:_ALL])


def lease(attempts: int) -> timedelta:
    """How long work that was handed out may take before it is handed out again."""
    doublings: int = 1 << min(attempts, 10)
    return min(FIRST_LEASE * doublings, LONGEST_LEASE)


def _schedule(sitting: Sitting) -> None:
    table = sitting.table
    times = [table.created_at + OPEN_FOR] if table.status == Table.Status.OPEN else []
    if table.halt != Table.Halt.PAUSED:
        people = [seat for seat in sitting.waiting if seat.is_present]
        times += [seat.order_at for seat in people if seat.order_at]
        times += [seat.due_at for seat in people if seat.due_at and not table.halt]
    if table.halt == Table.Halt.CLOCKS_PAUSED:
        # A table that began just as the clocks were resumed would otherwise never hear of it.
        times.append(timezone.now() + PAUSE_RECHECK)
    if sitting.bots_to_move:
        times.append(timezone.now() + lease(table.wake_attempts))
        enqueue("games.tasks.play.play_bots", str(table.id), table.turn)
    else:
        table.wake_attempts = 0
    table.wake_at = min(times, default=None)


def _fields(row: Model) -> dict[str, Any]:
    return dict(vars(row))


def _changed(row: Model, before: dict[str, Any]) -> set[str]:
    return {name for name, value in vars(row).items() if value != before.get(name)}
