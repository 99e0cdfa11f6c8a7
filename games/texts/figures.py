"""Numbers as a page shows them, with a true minus sign."""

from itertools import count

MOST_GAPS = 4


def figure(number: int | None) -> str:
    return "–" if number is None else f"{number:,}".replace("-", "−")


def signed(number: int | None) -> str:
    return f"+{number:,}" if number and number > 0 else figure(number)


def tenths(points: float) -> str:
    return f"{points:z.1f}".replace("-", "−")


def signed_tenths(points: float) -> str:
    return f"+{tenths(points)}" if round(points, 1) > 0 else tenths(points)


def round_ticks(low: int, high: int) -> range:
    """For a chart: a few multiples of 1, 2 or 5 times a power of ten, that span from `low` to `high`."""
    high = max(high, low + 1)
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    candidates = (range(low // step * step, high + step, step) for step in steps)
    return next(ticks for ticks in candidates if len(ticks) <= MOST_GAPS + 1)
