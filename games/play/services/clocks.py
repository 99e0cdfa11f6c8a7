"""Starting, stopping and restarting the clocks of a table's seats."""

from datetime import datetime

from django.utils import timezone

from games.club.models import Club
from games.play.clock import NO_TIME, Clock, QuietHours
from games.play.models.seats import Seat
from games.play.models.tables import Table
from games.play.state import TableState

REMINDER_AT = 0.8


def clock_of(seat: Seat, table: Table) -> Clock:
    if seat.player is None or not table.has_overnight_clock:
        return Clock()
    return Clock(QuietHours.parse(seat.quiet_hours), seat.player.holiday_until)


def table_time(table: Table) -> datetime:
    """Now, by the table's clocks: at a halted table they stand at the moment when it halted."""
    return table.halted_at or timezone.now()


def start_clock(seat: Seat, table: Table) -> None:
    quiet_hours = QuietHours.of(seat.player) if seat.player and table.has_overnight_clock else None
    seat.quiet_hours = str(quiet_hours or "")
    seat.waiting_since = timezone.now()
    seat.due_at = clock_of(seat, table).deadline(table_time(table), table.turn_time) if table.timed else None


def stop_clock(seat: Seat) -> None:
    seat.waiting_since = seat.due_at = seat.order_at = None
    seat.quiet_hours = ""


def restart_clock(seat: Seat, table: Table, now: datetime) -> None:
    """Gives the seat, from now, the time that it had left when its table halted."""
    if seat.due_at and table.halted_at:
        clock = clock_of(seat, table)
        seat.due_at = clock.deadline(now, clock.running_time(table.halted_at, seat.due_at))


def halt(table: Table, reason: Table.Halt) -> None:
    table.halt, table.halted_at = reason, table_time(table)


def run(state: TableState) -> None:
    """Lifts the table's own halt. Its clocks run, unless every clock on the site is paused."""
    table = state.table
    if Club.load().clocks_paused:
        halt(table, Table.Halt.CLOCKS_PAUSED)
        return
    for seat in state.waiting:
        restart_clock(seat, table, timezone.now())
    table.halt, table.halted_at = "", None


def reminder_time(seat: Seat, table: Table) -> datetime:
    """When most of this turn's clock is used up, as its deadline now stands."""
    assert seat.waiting_since is not None
    assert seat.due_at is not None
    clock = clock_of(seat, table)
    until_reminder = clock.running_time(seat.waiting_since, seat.due_at) - table.turn_time * (1 - REMINDER_AT)
    return clock.deadline(seat.waiting_since, max(until_reminder, NO_TIME))
