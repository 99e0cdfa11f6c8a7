"""The one way to change a table: lock it, change its state in memory, and let `lock_table` do the rest."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Model, QuerySet
from django.utils import timezone

from config.queue import enqueue
from games import live
from games.play.models.seats import Seat
from games.play.models.tables import NOBODY, OPEN_FOR, Table
from games.play.selectors.states import read_locked_state
from games.play.state import TableState

FIRST_LEASE = timedelta(seconds=5)
LONGEST_LEASE = timedelta(minutes=5)
PAUSE_RECHECK = timedelta(hours=1)
# Django drops the order of a subquery unless it is sliced.
_ALL = 2**62

# A change to these alone is nothing that all seats can see, so it leaves `version` as it is.
_PRIVATE_FIELDS = {
    "randomness",
    "wake_at",
    "wake_attempts",
    "bots_awaited_by",
    "stored_orders",
    "order_at",
    "timeouts",
    "quiet_hours",
}


@contextmanager
def lock_table(table_id: UUID | str, *, swept: bool = False) -> Iterator[TableState]:
    """Saves what the block changed, sets when the server must next act, and tells those who wait."""
    with transaction.atomic():
        state = read_locked_state(table_id)
        table = state.table
        table_before, seats_before = _snapshot(table), [_snapshot(seat) for seat in state.seats]

        yield state

        seat_changes = {seat: _changed(seat, before) for seat, before in zip(state.seats, seats_before, strict=True)}
        seats = [seat for seat, changed in seat_changes.items() if changed]
        seat_fields = set().union(*seat_changes.values())
        table_fields = _changed(table, table_before)
        visible = bool((table_fields | seat_fields) - _PRIVATE_FIELDS)
        if visible:
            table.version += 1
            table.changed_at = timezone.now()
            table.wake_attempts = 0
        if visible or swept:
            _schedule(state)

        table.save(update_fields=_changed(table, table_before))
        if seats:
            # One query, like bulk_update, whose CASE for each field is much slower to build.
            Seat.objects.bulk_create(seats, update_conflicts=True, unique_fields=["id"], update_fields=seat_fields)
        concerned = state.seats if table_fields & {"status", "halt"} else seats
        topics = [live.player_topic(id_) for seat in concerned for id_ in (seat.player_id, seat.successor_id) if id_]
        if visible:
            topics.append(live.table_topic(table.id))
        live.announce(*topics)


def in_locking_order(tables: QuerySet[Table]) -> QuerySet[Table]:
    """For an update of many tables. Whoever locks several does so by id, so that no two wait for each other."""
    return tables.filter(id__in=tables.select_for_update(no_key=True).order_by("id").values("id")[:_ALL])


def lease(attempts: int) -> timedelta:
    """How long work that was handed out may take before it is handed out again."""
    doublings: int = 1 << min(attempts, 10)
    return min(FIRST_LEASE * doublings, LONGEST_LEASE)


def call_bots() -> None:
    enqueue("games.play.tasks.play_bots")


def _schedule(state: TableState) -> None:
    table = state.table
    times = [table.created_at + OPEN_FOR] if table.status == Table.Status.OPEN else []
    if table.halt != Table.Halt.PAUSED:
        people = [seat for seat in state.waiting if seat.is_present]
        times += [seat.order_at for seat in people if seat.order_at]
        times += [seat.due_at for seat in people if seat.due_at and not table.halt]
    if table.halt == Table.Halt.CLOCKS_PAUSED:
        # A table that began just as the clocks were resumed would otherwise never hear of it.
        times.append(timezone.now() + PAUSE_RECHECK)
    if state.bots_to_move:
        times.append(timezone.now() + lease(table.wake_attempts))
        table.bots_awaited_by = _next_person(state)
        call_bots()
    else:
        table.wake_attempts, table.bots_awaited_by = 0, None
    table.wake_at = min(times, default=None)


def _next_person(state: TableState) -> int:
    bot = state.bots_to_move[0].index
    onward = state.seats[bot:] + state.seats[:bot]
    people = (seat.player_id for seat in onward if seat.player_id and seat.is_present)
    return NOBODY if state.table.closed else next(people, NOBODY)


def _snapshot(row: Model) -> dict[str, Any]:
    """JSON is held as text, so that a change in place, such as `results.append(…)`, shows as a change too."""
    values = vars(row)
    return {
        field.attname: json.dumps(value) if isinstance(value := values[field.attname], (list, dict)) else value
        for field in row._meta.concrete_fields
    }


def _changed(row: Model, before: dict[str, Any]) -> set[str]:
    return {name for name, value in _snapshot(row).items() if value != before[name]}
