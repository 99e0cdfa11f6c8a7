"""A table's totals, as a ranking and as a chart."""

from dataclasses import dataclass
from itertools import accumulate

from accounts.models import User
from games.play.selectors.stints import Stint, stints_of
from games.play.table_view import TableView

# The plot's edges within the chart's viewBox of 320 by 160.
_LEFT, _RIGHT, _TOP, _BOTTOM = 40, 308, 12, 136
_MOST_TICKS = 10


@dataclass(frozen=True)
class Row:
    stint: Stint
    rank: int
    mine: bool
    shares_seat: bool
    """Whether someone else held the seat in other hands."""
    points: list[tuple[int, int]]
    """Where the running total stands in the chart, from before the stint's first hand."""

    @property
    def total(self) -> int:
        return self.stint.total


@dataclass(frozen=True)
class Standings:
    rows: list[Row]
    """Highest total first."""
    columns: list[Stint]
    sheet: list[list[int | None]]
    """Each ended hand's score for each of `columns`."""
    hand_ticks: list[tuple[int, int]]
    score_ticks: list[tuple[int, int]]
    """Each tick is a value and its coordinate."""

    @property
    def winners(self) -> list[str]:
        return [row.stint.who.label for row in self.rows if row.rank == 1 and row.total > 0]

    @property
    def i_won(self) -> bool:
        return len(self.winners) == 1 and self.rows[0].mine


def standings_of(view: TableView, player: User | None) -> Standings:
    stints, ended = stints_of(view), len(view.results)
    running = [list(accumulate(stint.scores, initial=0)) for stint in stints]
    low, high = min(map(min, running), default=0), max(map(max, running), default=0)

    def x(hand: int) -> int:
        return round(_LEFT + (_RIGHT - _LEFT) * hand / (ended or 1))

    def y(total: int) -> int:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (total - low) / (high - low or 1))

    rows = [
        Row(
            stint=stint,
            rank=1 + sum(other[-1] > totals[-1] for other in running),
            mine=player is not None and stint.who.player == player.pk,
            shares_seat=stint.holder is None or stint.first_hand > 1,
            points=[(x(hand), y(total)) for hand, total in enumerate(totals, start=stint.first_hand - 1)],
        )
        for stint, totals in zip(stints, running, strict=True)
    ]
    columns = [stint for stint in stints if stint.scores]
    hands = range(ended, 0, -(1 + (ended - 1) // _MOST_TICKS or 1))
    return Standings(
        rows=sorted(rows, key=lambda row: row.rank),
        columns=columns,
        sheet=[[stint.score_in(number) for stint in columns] for number in range(1, ended + 1)],
        hand_ticks=[(hand, x(hand)) for hand in hands],
        score_ticks=[(total, y(total)) for total in sorted({low, 0, high})],
    )
