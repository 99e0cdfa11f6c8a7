"""What an admin can do to play: pause, resume or end a table, or stop every clock."""

from uuid import UUID

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from config.refusals import Refused
from games import live
from games.club.models import Club
from games.play import signals
from games.play.models.seats import Seat
from games.play.models.tables import Table
from games.play.services import clocks
from games.play.services.deadlines import running_tables, wake_by_deadlines
from games.play.services.guards import check_playing, check_stands_alone
from games.play.services.locking import in_locking_order, lock_table
from games.play.services.progress import finish


def pause(table_id: UUID | str) -> None:
    """Nobody and nothing moves until the table is resumed. An event is paused as a whole, with its deadlines."""
    with lock_table(table_id) as state:
        check_stands_alone(state)
        check_playing(state)
        if state.table.halt == Table.Halt.ASLEEP:
            raise Refused("asleep", _("This table is asleep, so nothing moves there already."))
        clocks.halt(state.table, Table.Halt.PAUSED)


def resume(table_id: UUID | str) -> None:
    with lock_table(table_id) as state:
        check_stands_alone(state)
        if state.table.halt != Table.Halt.PAUSED:
            raise Refused("not_paused", _("This table is not paused."))
        clocks.run(state)


def end(table_id: UUID | str) -> None:
    """The hand in play is never scored, and its cards stay secret."""
    with lock_table(table_id) as state:
        if state.table.status == Table.Status.FINISHED:
            raise Refused("not_playing", _("This table is not in play."))
        finish(state, Table.Ending.STOPPED)


@transaction.atomic
def pause_all_clocks() -> None:
    """Play goes on, but nobody times out."""
    Club.store(clocks_paused=True, clocks_paused_at=Club.lock().clocks_paused_at or timezone.now())
    running = in_locking_order(running_tables())
    running.update(halt=Table.Halt.CLOCKS_PAUSED, halted_at=timezone.now(), version=F("version") + 1)
    live.announce_all()


@transaction.atomic
def resume_all_clocks() -> None:
    paused_at = Club.lock().clocks_paused_at
    Club.store(clocks_paused=False, clocks_paused_at=None)
    now = timezone.now()
    halted = Table.objects.filter(halt=Table.Halt.CLOCKS_PAUSED)
    # This first write also locks the tables, so that no move comes between reading a deadline and writing it.
    in_locking_order(halted).update(version=F("version") + 1)
    seats = list(Seat.objects.filter(table__in=halted, due_at__isnull=False).select_related("table", "player"))
    for seat in seats:
        clocks.restart_clock(seat, seat.table, now)
    Seat.objects.bulk_update(seats, ["due_at"], batch_size=200)
    wake_by_deadlines(halted)
    halted.update(halt="", halted_at=None)
    if paused_at:
        signals.clocks_stood.send(Table, since=paused_at, until=now)
    live.announce_all()
