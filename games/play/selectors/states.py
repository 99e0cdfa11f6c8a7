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

LogRow = tuple[int, str, str, str]

# Read along with each table, which spares every move a query.
_POLICY = {name: Subquery(Club.objects.values(name)) for name in PointsPolicy._fields}

# Built once, since every move runs them and building a query costs more than running it.
_TABLES = Table.objects.select_related("hand").annotate(**_POLICY)
_MOVES = LoggedMove.objects.order_by("hand", "index").values_list("hand", "seat", "action", "cards", "source")
_SEATS = Seat.objects.select_related("player").annotate(version=F("table__version")).order_by("index")


def read_locked_state(table_id: UUID | str) -> TableState:
    """For writers, inside a transaction: nobody else changes the table until it ends."""
    found = _TABLES.filter(id=table_id)
    tables = list(found.select_for_update(of=["self"], no_key=True))
    if tables and tables[0].hand_id and tables[0].hand is None:
        # PostgreSQL rereads a row whose lock it waited for, but not the rows joined to it.
        tables = list(found)
    return _only(_states(tables))


def read_state(table_id: UUID | str) -> TableState:
    return _only(read_states([table_id]))


def read_states(table_ids: Collection[UUID | str]) -> list[TableState]:
    """For readers: each table as it was at one version, in the order asked, with no lock."""
    tables = list(_TABLES.filter(id__in=table_ids))
    prefetch_related_objects([table for table in tables if table.rematch_id], "rematch__turned_away")
    prefetch_related_objects([table for table in tables if table.retry_of_id], "retry_of")
    found = {str(state.table.id): state for state in _states(tables)}
    return [found[key] for key in map(str, table_ids) if key in found]


def _only(states: list[TableState]) -> TableState:
    if not states:
        raise Http404
    return states[0]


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
    for row in _MOVES.filter(hand__in=hand_ids):
        logs[row[0]].append(row[1:])
    return logs


def _seats(table_ids: list[UUID]) -> dict[tuple[UUID, int], list[Seat]]:
    seats: dict[tuple[UUID, int], list[Seat]] = defaultdict(list)
    for seat in _SEATS.filter(table__in=table_ids):
        seats[seat.table_id, seat.version].append(seat)
    return seats


def _assemble(table: Table, seats: list[Seat], log: list[LogRow]) -> TableState:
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
