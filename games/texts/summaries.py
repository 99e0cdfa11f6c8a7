"""Scores as plain text, to paste into a chat."""

from collections.abc import Iterable

TROPHY = "🏆"


def summary(heading: Iterable[str], lines: Iterable[str]) -> str:
    return "\n".join([" · ".join(heading), *lines])


def score_line(name: str, score: str, *, won: bool, rank: int | None = None) -> str:
    return " ".join([*([f"{rank}."] if rank else []), name, score, *([TROPHY] if won else [])])
