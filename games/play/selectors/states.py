"""Loading a table's state from the database, in three queries for any number of tables."""

from collections import defaultdict
from collections.abc import Collection
from uuid import UUID

from django.db.models import F, Subquery, prefetch_related_objects
from django.http import Http404

from games.club.models import Club
from games.play.counting import PointsPolicy
from games.play.models.hands import LoggedMove, read_move
from games.play.models.seats import Seat
from games.play.models.tables import Table
from games.play.state import LiveHand, TableState

_LOG_FIELDS = ("seat", "action", "cards", "source")
LogRow = tuple[int, str, str, str]

# Read along with each table, which spares every move a query.
_POLICY = {name: Subquery(Club.objects.values(name)) for name in PointsPolicy._fields}

# Built once, since every move runs them and building a query costs more than running it.
_TABLES = Table.objects.select_related("hand").annotate(**_POLICY)
_LOCKED_TABLES = _TABLES.select_for_update(of=["self"], no_key=True)
_LOG = LoggedMove.objects.order_by("index").values_list(*_LOG_FIELDS)
# `_assemble` sorts them, because `order_by` would compile each of the many columns a second time.
_SEATS = Seat.objects.select_related("player")


def read_locked_state(table_id: UUID | str) -> TableState:
    """For writers, inside a transaction: nobody else changes the table until it ends."""
    table = next(iter(_LOCKED_TABLES.filter(id=table_id)), None)
    if table is None:
        raise Http404
    if table.hand_id and table.hand is None:
        # PostgreSQL rereads a row whose lock it waited for, but not the rows joined to it.
        table = _TABLES.get(id=table_id)
    log = list(_LOG.filter(hand=table.hand_id)) if table.hand_id else []
    return _assemble(table, list(_SEATS.filter(table=table.id)), log)


def read_state(table_id: UUID | str) -> TableState:
    if states := read_states([table_id]):
        return states[0]
    raise Http404


def read_states(table_ids: Collection[UUID | str]) -> list[TableState]:
    """For readers: each table as it was at one version, in the order asked, with no lock."""
    tables = list(_TABLES.filter(id__in=table_ids))
    prefetch_related_objects([table for table in tables if table.rematch_id], "rematch__turned_away")
    prefetch_related_objects([table for table in tables if table.retry_of_id], "retry_of")
    found = {str(state.table.id): state for state in _states(tables)}
    return [found[key] for key in map(str, table_ids) if key in found]


def _states(tables: list[Table]) -> list[TableState]:
    logs = _logs([table.hand_id for table in tables if table.hand_id])
    # Read last, with their table's version: if that is still the same, then so is all that was read before.
    seats = _seats([table.id for table in tables])
    return [
        _assemble(table, seats[table.id, table.version], logs[table.hand_id])
        if (table.id, table.version) in seats
        else read_state(table.id)
        for table in tables
    ]


def _logs(hand_ids: list[int]) -> dict[int | None, list[LogRow]]:
    logs: dict[int | None, list[LogRow]] = defaultdict(list)
    moves = LoggedMove.objects.filter(hand__in=hand_ids).order_by("hand_id", "index")
    for row in moves.values_list("hand_id", *_LOG_FIELDS):
        logs[row[0]].append(row[1:])
    return logs


def _seats(table_ids: list[UUID]) -> dict[tuple[UUID, int], list[Seat]]:
    seats: dict[tuple[UUID, int], list[Seat]] = defaultdict(list)
    for seat in _SEATS.filter(table__in=table_ids).annotate(version=F("table__version")):
        seats[seat.table_id, seat.version].append(seat)
    return seats


def _assemble(table: Table, seats: list[Seat], log: list[LogRow]) -> TableState:
    seats.sort(key=lambda seat: seat.index)
    for seat in seats:
        seat.table = table
    if (row := table.hand) is None:
        return TableState(table, seats, None, _policy(table))
    row.table = table
    record = row.record(table.engine, [read_move(seat, action, cards) for seat, action, cards, _ in log])
    return TableState(
        table, seats, LiveHand(row, record, record.replay(), [logged[-1] for logged in log]), _policy(table)
    )


def _policy(table: Table) -> PointsPolicy:
    read = [getattr(table, name) for name in _POLICY]
    return PointsPolicy.of(Club()) if None in read else PointsPolicy(*read)
