"""Where to draw a player's figure over time. The template draws it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from math import ceil, floor
from typing import NamedTuple

from games.points.history import Moment
from games.texts.figures import round_ticks

# The plot's edges, within the viewBox of points/chart.html.
LEFT, RIGHT, TOP, BOTTOM = 40, 312, 10, 140


class GridLine(NamedTuple):
    label: str
    y: float


@dataclass(frozen=True)
class Chart:
    line: str
    area: str
    end: tuple[float, float]
    grid: list[GridLine]
    since: datetime
    until: datetime
    lowest: float
    highest: float


def chart_of(history: Sequence[Moment], start: float | None = None) -> Chart | None:
    """Each moment takes an equal step: by the clock, an evening's hands would be one upright line.

    `start` is the figure before the first of them. None if there is no line to draw.
    """
    figures = [moment.points for moment in history]
    drawn = figures if start is None else [start, *figures]
    if len(drawn) < 2:
        return None
    ticks = round_ticks(floor(min(0, *drawn)), ceil(max(0, *drawn)))

    def y_of(points: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (points - ticks[0]) / (ticks[-1] - ticks[0]), 1)

    corners = [(round(LEFT + (RIGHT - LEFT) * n / (len(drawn) - 1), 1), y_of(each)) for n, each in enumerate(drawn)]
    line = "M" + "L".join(f"{x} {y}" for x, y in corners)
    return Chart(
        line=line,
        area=f"{line}V{y_of(0)}H{LEFT}Z",
        end=corners[-1],
        grid=[GridLine(_short(tick), y_of(tick)) for tick in ticks],
        since=history[0].at,
        until=history[-1].at,
        lowest=min(figures),
        highest=max(figures),
    )


def _short(points: int) -> str:
    for size, letter in ((10**9, "G"), (10**6, "M"), (10**3, "k")):
        if abs(points) >= size:
            return f"{points / size:g}{letter}".replace("-", "−")
    return str(points).replace("-", "−")
