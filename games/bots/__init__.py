"""A seat's view in, a move out. No Django."""

from importlib import import_module

from games.bots.splits import best_split
from games.engine.moves import Move
from games.engine.views import SeatView

__all__ = ["DEFAULT_LEVEL", "LEVELS", "best_split", "choose"]

# Weakest first. Each is a module here, loaded on first use so that a process which never thinks stays small.
LEVELS: tuple[str, ...] = ("easy", "normal", "strong")
DEFAULT_LEVEL = "strong"


def choose(view: SeatView, level: str, seed: int) -> Move:
    """One of the view's legal moves. The same view, level and seed give the same move."""
    if level not in LEVELS:
        raise ValueError(f"unknown level {level!r}: the levels are {', '.join(LEVELS)}")
    if not view.legal_moves:
        raise ValueError("this seat has no move to make")
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    move: Move = import_module(f"{__name__}.{level}").choose(view, seed)
    return move
