"""A table with its seats, and its latest hand rebuilt from the log. It holds every secret: show only views of it."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from uuid import UUID

from django.db.models import F, prefetch_related_objects
from django.http import Http404

from games.engine.game import State
from games.engine.records import Record
from games.engine.views import SeatView, seat_view
from games.models.hands import Hand, Move, read_move
from games.models.seats import Seat
from games.models.tables import Table

LoggedMove = tuple[int, str, str, str]


@dataclass
class LiveHand:
    row: Hand
    record: Record
    state: State
    sources: list[str]

    def view(self, seat: int | None) -> SeatView:
        return seat_view(self.record, self.state, seat)


@dataclass
class Sitting:
    table: Table
    seats: list[Seat]
    latest_hand: LiveHand | None

    @property
    def hand(self) -> LiveHand:
        assert self.latest_hand is not None, "No hand has been dealt."
        return self.latest_hand

    @property
    def waiting(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.waiting_since]

    @property
    def present(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.is_present]

    @property
    def bots_to_move(self) -> list[Seat]:
        """At a sleeping table no bot minds a seat, so play stops at the first person's turn."""
        halt = self.table.halt
        if halt == Table.Halt.PAUSED:
            return []
        return [seat for seat in self.waiting if seat.player_id is None or (seat.minded and halt != Table.Halt.ASLEEP)]

    @property
    def host_seat(self) -> Seat | None:
        """The host's; while they are absent, that of the first person who is not."""
        own = self.seat_of(self.table.host_id)
        return own if own and own.is_present else next(iter(self.present), own)

    def seat_of(self, player_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.player_id == player_id), None)

    def seat_promised_to(self, player_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.successor_id == player_id), None)


def lock_sitting(table_id: UUID | str) -> Sitting:
    """For writers, inside a transaction: nobody else changes the table until it ends."""
    try:
        table = Table.objects.select_for_update(of=["self"], no_key=True).select_related("hand").get(id=table_id)
    except Table.DoesNotExist:
        raise Http404 from None
    if table.hand_id and not table.hand:
        # PostgreSQL rereads a row whose lock it waited for, but not the rows joined to it.
        table.hand = Hand.objects.get(id=table.hand_id)
    seats = Seat.objects.filter(table=table).select_related("player")
    return _assemble(table, seats, _logs([table])[table.hand_id])


def read_sitting(table_id: UUID | str) -> Sitting:
    for sitting in read_sittings([table_id]):
        return sitting
    raise Http404


def read_sittings(table_ids: Collection[UUID | str]) -> list[Sitting]:
    """For readers: each table as it was at one version, in the order asked, with no lock."""
    if not table_ids:
        return []
    tables = list(Table.objects.filter(id__in=table_ids).select_related("hand"))
    prefetch_related_objects([table for table in tables if table.rematch_id], "rematch")
    logs = _logs(tables)
    seats = defaultdict(list)
    for seat in Seat.objects.filter(table__in=tables).select_related("player").annotate(version=F("table__version")):
        seats[seat.table_id].append(seat)
    sittings = {
        str(table.id): _assemble(table, seats[table.id], logs[table.hand_id])
        if seats[table.id][0].version == table.version
        else read_sitting(table.id)
        for table in tables
    }
    return [sittings[key] for key in map(str, table_ids) if key in sittings]


def _logs(tables: list[Table]) -> dict[int | None, list[LoggedMove]]:
    logs: dict[int | None, list[LoggedMove]] = defaultdict(list)
    moves = Move.objects.filter(hand__in=[table.hand_id for table in tables if table.hand_id]).order_by("index")
    for row in moves.values_list("hand_id", "seat", "action", "cards", "source"):
        logs[row[0]].append(row[1:])
    return logs


def _assemble(table: Table, seats: Iterable[Seat], log: list[LoggedMove]) -> Sitting:
    sitting = Sitting(table, sorted(seats, key=lambda seat: seat.index), None)
    for seat in sitting.seats:
        seat.table = table
    if row := table.hand:
        row.table = table
        record = row.record(table.engine, (read_move(seat, action, cards) for seat, action, cards, _ in log))
        sitting.latest_hand = LiveHand(row, record, record.replay(), [source for *_, source in log])
    return sitting
