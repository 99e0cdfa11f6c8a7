"""Tables that an event or a retry arranges: one hand, with given seats and a given deal, and no host.

What the event itself does to a seat sends no signal, since the event needs no telling.
"""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import F

from accounts.models import User
from games import live
from games.play import signals
from games.play.models.replies import StoredReply
from games.play.models.seats import Seat
from games.play.models.tables import Table
from games.play.selectors.states import read_states
from games.play.services import progress
from games.play.services.locking import in_locking_order, lock_table
from games.play.state import TableState


class Holder(NamedTuple):
    player: User
    minded: bool = False
    left: bool = False


@transaction.atomic
def open_arranged(table: Table, holders: Sequence[Holder | None]) -> None:
    """Saves the table and deals. Tables with the same secret and randomness get the same cards. None is a bot."""
    table.hand_count = 1
    table.commitment = table.commitment or table.secret_of_hand(0)
    table.save(force_insert=True)
    Seat.objects.bulk_create(
        Seat(table=table, index=index, **(holder._asdict() if holder else {"bot_level": table.bot_level}))
        for index, holder in enumerate(holders)
    )
    with lock_table(table.id) as state:
        if table.closed:
            close(state)
        progress.start(state)


def set_absence(table_id: UUID, player_id: int, *, minded: bool, left: bool) -> None:
    with lock_table(table_id) as state:
        seat = state.seat_of(player_id)
        if seat and state.table.status == Table.Status.PLAYING and not state.table.closed:
            seat.minded, seat.left = minded, left
            if minded:
                seat.order_at = None
            else:
                seat.timeouts = 0


def close(state: TableState) -> None:
    """People move no more. Bots play their seats out; or timeout moves do, where no bot may mind a seat."""
    state.table.closed = True
    for seat in state.seats:
        if seat.player_id:
            seat.minded, seat.order_at = state.table.timed, None


def lift_embargo(event_id: UUID, commitment: str) -> None:
    """Nobody will play this deal again."""
    tables = Table.objects.filter(event=event_id, commitment=commitment)
    for lifted in (tables, Table.objects.filter(retry_of__isnull=False, commitment=commitment)):
        live.announce(*map(live.table_topic, lifted.values_list("id", flat=True)))
        in_locking_order(lifted).update(embargoed=False, version=F("version") + 1)
    StoredReply.objects.filter(commitment=commitment).delete()
    counted = tables.filter(earns_points=True, hand__ended_at__isnull=False).order_by("hand__ended_at", "id")
    for state in read_states(list(counted.values_list("id", flat=True))):
        signals.points_released.send(Table, state=state)
