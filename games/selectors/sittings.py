"""Loading sittings from the database."""

from collections import defaultdict
from collections.abc import Collection
from uuid import UUID

from django.db import connection
from django.db.models import prefetch_related_objects
from django.http import Http404

from accounts.models import User
from games.models.hands import Hand, Move, read_move
from games.models.rows import Columns, fetch, places
from games.models.seats import Seat
from games.models.sitting import LiveHand, Sitting
from games.models.tables import Table

LoggedMove = tuple[int, str, str, str]
TABLE, HAND, SEAT, PLAYER = Columns(Table), Columns(Hand), Columns(Seat), Columns(User)


def lock_sitting(table_id: UUID | str) -> Sitting:
    """For writers, inside a transaction: nobody else changes the table until it ends."""
    # SQLite has one writer at a time.
    lock = f"FOR NO KEY UPDATE OF {TABLE.table}" if connection.features.has_select_for_update else ""
    tables = _tables([table_id], lock)
    if tables and tables[0].hand_id and not Table.hand.is_cached(tables[0]):
        # PostgreSQL rereads a row whose lock it waited for, but not the rows joined to it.
        tables = _tables([table_id])
    return _only(_sittings(tables))


def read_sitting(table_id: UUID | str) -> Sitting:
    return _only(read_sittings([table_id]))


def read_sittings(table_ids: Collection[UUID | str]) -> list[Sitting]:
    """For readers: each table as it was at one version, in the order asked, with no lock."""
    tables = _tables(table_ids) if table_ids else []
    prefetch_related_objects([table for table in tables if table.rematch_id], "rematch")
    found = {str(sitting.table.id): sitting for sitting in _sittings(tables)}
    return [found[key] for key in map(str, table_ids) if key in found]


def _only(sittings: list[Sitting]) -> Sitting:
    if not sittings:
        raise Http404
    return sittings[0]


def _sittings(tables: list[Table]) -> list[Sitting]:
    if not tables:
        return []
    logs = _logs([table.hand_id for table in tables if table.hand_id])
    # Read last, with their table's version: if that is still the same, then so is all that was read before.
    seats = _seats([table.id for table in tables])
    return [
        _assemble(table, seats[table.id, table.version], logs[table.hand_id])
        if (table.id, table.version) in seats
        else read_sitting(table.id)
        for table in tables
    ]


def _tables(table_ids: Collection[UUID | str], lock: str = "") -> list[Table]:
    rows = fetch(
        f"SELECT {TABLE}, {HAND} FROM {TABLE.table} LEFT JOIN {HAND.table} ON {HAND.table}.id = hand_id"
        f" WHERE {TABLE.table}.id IN ({places(table_ids)}) {lock}",
        _keys(table_ids),
    )
    tables = [TABLE.read(row) for row in rows]
    for table, row in zip(tables, rows, strict=True):
        if row[len(TABLE)] is not None:
            table.hand = HAND.read(row[len(TABLE) :])
    return tables


def _logs(hand_ids: list[int]) -> dict[int | None, list[LoggedMove]]:
    logs: dict[int | None, list[LoggedMove]] = defaultdict(list)
    if hand_ids:
        sql = (
            f"SELECT hand_id, seat, action, cards, source FROM {Move._meta.db_table}"
            f' WHERE hand_id IN ({places(hand_ids)}) ORDER BY hand_id, "index"'
        )
        for row in fetch(sql, hand_ids):
            logs[row[0]].append(row[1:])
    return logs


def _seats(table_ids: list[UUID]) -> dict[tuple[UUID, int], list[Seat]]:
    seats = defaultdict(list)
    sql = (
        f"SELECT {SEAT}, {PLAYER}, version FROM {SEAT.table} JOIN {TABLE.table} ON {TABLE.table}.id = table_id"
        f" LEFT JOIN {PLAYER.table} ON {PLAYER.table}.id = player_id"
        f' WHERE table_id IN ({places(table_ids)}) ORDER BY "index"'
    )
    for row in fetch(sql, _keys(table_ids)):
        seat = SEAT.read(row)
        if seat.player_id:
            seat.player = PLAYER.read(row[len(SEAT) :])
        seats[seat.table_id, row[-1]].append(seat)
    return seats


def _keys(table_ids: Collection[UUID | str]) -> list[object]:
    return [Table._meta.pk.get_db_prep_value(table_id, connection) for table_id in table_ids]


def _assemble(table: Table, seats: list[Seat], log: list[LoggedMove]) -> Sitting:
    for seat in seats:
        seat.table = table
    if (row := table.hand) is None:
        return Sitting(table, seats, None)
    row.table = table
    record = row.record(table.engine, [read_move(seat, action, cards) for seat, action, cards, _ in log])
    return Sitting(table, seats, LiveHand(row, record, record.replay(), [logged[-1] for logged in log]))
