"""How long each person has kept their table waiting, from the log."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import groupby
from uuid import UUID

from games.events.models.deals import Placement, Round, Span
from games.play.clock import NO_TIME, Clock, QuietHours
from games.play.models.hands import LoggedMove
from games.play.models.seats import Seat
from games.play.models.tables import Table


def slowest(overdue: Round, now: datetime, *, hands_in_turn: bool) -> list[int]:
    """The unfinished placements of whoever has used the most time at each table. Hands played in turn count together.

    Quiet hours and stoppages are nobody's time. A holiday is, since the others wait through it.
    """
    placements = Placement.objects.filter(board__deal__round=overdue).select_related("board__table", "entrant__player")
    waits, stoppages = _waits(overdue, now), overdue.stood
    used: dict[int, dict[int, timedelta]] = defaultdict(lambda: defaultdict(timedelta))
    unfinished = []
    for placement in placements:
        board, table = placement.board, placement.board.table
        company = board.group if hands_in_turn else board.pk
        if table:
            clock = Clock(QuietHours.of(placement.entrant.player) if table.has_overnight_clock else None)
            for span in waits[table.id, placement.seat]:
                used[company][placement.seat] += _running_time(clock, span, stoppages)
        if table is None or table.status != Table.Status.FINISHED:
            unfinished.append((placement, used[company]))
    return [placement.pk for placement, times in unfinished if NO_TIME < times[placement.seat] == max(times.values())]


def _running_time(clock: Clock, span: Span, stoppages: list[Span]) -> timedelta:
    start, end = span
    stood = sum((clock.running_time(max(start, since), min(end, until)) for since, until in stoppages), NO_TIME)
    return max(clock.running_time(start, end) - stood, NO_TIME)


def _waits(overdue: Round, now: datetime) -> dict[tuple[UUID, int], list[Span]]:
    waits: dict[tuple[UUID, int], list[Span]] = defaultdict(list)
    tables = Table.objects.filter(board__deal__round=overdue)
    began = dict(tables.values_list("id", "hand__dealt_at"))
    current = dict(tables.values_list("id", "turn"))
    for table_id, turn, answers in _turns(overdue):
        for seat, made_at in answers:
            waits[table_id, seat].append((began[table_id], made_at))
        if turn < current[table_id]:
            began[table_id] = answers[-1][1]
    for table_id, seat in Seat.objects.filter(table__in=tables, waiting_since__isnull=False).values_list(
        "table", "index"
    ):
        waits[table_id, seat].append((began[table_id], now))
    return waits


def _turns(overdue: Round) -> Iterator[tuple[UUID, int, list[tuple[int, datetime]]]]:
    """The answers of a reveal share a turn, and so a beginning."""
    moves = LoggedMove.objects.filter(table__board__deal__round=overdue).order_by("table", "index")
    rows = moves.values_list("table", "turn", "seat", "made_at")
    for (table_id, turn), answers in groupby(rows, key=lambda row: row[:2]):
        yield table_id, turn, [(seat, made_at) for _table, _turn, seat, made_at in answers]
