"""A figure over time."""

from collections.abc import Sequence
from datetime import datetime
from math import ceil
from typing import NamedTuple, TypeVar

MAX_HISTORY = 200

T = TypeVar("T")


class Moment(NamedTuple):
    at: datetime
    points: float


def spaced(items: Sequence[T]) -> list[T]:
    """All of them; or, of too many, evenly spaced ones and the last."""
    step = max(1, ceil(len(items) / MAX_HISTORY))
    return list(items[::-step][::-1])
