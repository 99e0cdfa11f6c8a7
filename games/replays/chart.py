"""Where to draw a player's expected score through a hand. The template draws it."""

from dataclasses import dataclass
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple

from games.replays.decisions import StoredDecision, expected_after
from games.texts.figures import round_ticks, signed

# The plot's edges, within the viewBox of replays/chart.html.
LEFT, RIGHT, TOP, BOTTOM = 36, 310, 10, 130


class GridLine(NamedTuple):
    label: str
    y: float


class Mark(NamedTuple):
    """A decision, which drops from what the better move was worth to what the played one was."""

    move_index: int
    is_mistake: bool
    x: float
    y_better: float
    y: float
    left: float
    width: float
    """With `left`, the strip in which a tap means this decision."""


@dataclass(frozen=True)
class Chart:
    line: str
    ends: list[tuple[float, float]]
    marks: list[Mark]
    grid: list[GridLine]
    step: float
    """The width of one move."""


def chart_of(deal: float, decisions: list[StoredDecision], score: int, moves: int) -> Chart:
    drops = [(expected_after(each) + each["points"], expected_after(each)) for each in decisions]
    worths = [0, deal, score, *(worth for drop in drops for worth in drop)]
    ticks = round_ticks(floor(min(worths)), ceil(max(worths)))
    # The deal stands one step ahead of the first move.
    step = (RIGHT - LEFT) / (moves + 1)

    def y_of(points: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (points - ticks[0]) / (ticks[-1] - ticks[0]), 1)

    xs = [round(LEFT + step * (each["index"] + 1), 1) for each in decisions]
    strips = pairwise([LEFT, *(round((one + other) / 2) for one, other in pairwise(xs)), RIGHT])
    marks = [
        Mark(each["index"], each["mistake"], x, y_of(better), y_of(played), left, right - left)
        for each, x, (better, played), (left, right) in zip(decisions, xs, drops, strips, strict=False)
    ]
    first, last = (LEFT, y_of(deal)), (RIGHT, y_of(score))
    corners = [first, *((mark.x, y) for mark in marks for y in (mark.y_better, mark.y)), last]
    line = "M" + "L".join(f"{x} {y}" for x, y in corners)
    return Chart(line, [first, last], marks, [GridLine(signed(tick), y_of(tick)) for tick in ticks], round(step, 3))
