"""Plays the move that the evaluator finds best, or a more natural one that it can't tell from that."""

from games.bots.evaluator import Value, evaluate, favourite
from games.bots.splits import Planner
from games.bots.stakes import stake_of
from games.engine.cards import Cards
from games.engine.moves import Move, play
from games.engine.views import SeatView

# In stakes. A move that had few rollouts has a wide margin, which is no reason to play it.
_WIDEST_TIE = 0.01


def choose(view: SeatView, seed: int) -> Move:
    return going_out_first(view) or pick(view, evaluate(view, seed=seed))


def move_by(view: SeatView, values: list[Value]) -> Move:
    """Its choice, for a caller that has the values already."""
    return going_out_first(view) or pick(view, values)


def network_move(view: SeatView) -> Move:
    """Its choice without rollouts."""
    return going_out_first(view) or favourite(view)


def going_out_first(view: SeatView) -> Move | None:
    """Always taken: it wins Big Two, and in Red Ten its team can then no longer lose."""
    move = play(view.cards)
    return move if all(view.counts) and move in view.legal_moves else None


def pick(view: SeatView, values: list[Value]) -> Move:
    """Of the plays as good as the best that could stand in for it, the one that leaves the lightest hand."""
    best, widest, planner = values[0], _WIDEST_TIE * stake_of(view.game, view.rules), Planner(view)
    ties = [value.move for value in values if best.points - value.points <= min(value.margin, widest)]
    alike = [move for move in ties if _stands_in(move.cards, best.move.cards)]
    return min(alike, key=lambda move: planner.effort(view.cards ^ move.cards))


def _stands_in(cards: Cards, other: Cards) -> bool:
    """A play of the same size does, and so does a larger one with some of the same cards."""
    return cards.bit_count() == other.bit_count() or (cards.bit_count() > other.bit_count() and cards & other != 0)
