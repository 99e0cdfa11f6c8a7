"""Judges a seat's decisions in a hand, each only on what the seat could see then."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from statistics import fmean

from games.bots.analysis import Analysis, Decision, Option
from games.bots.evaluator import Value, evaluate, worth_of_deal
from games.bots.stakes import stake_of
from games.bots.strong import move_by
from games.engine.moves import Move
from games.engine.records import Record
from games.engine.views import SeatView, seat_view

MOST_MISTAKES, MOST_OPTIONS = 3, 4
CLEAR_OF_NOISE = 3
"""In standard errors."""
LEAST_MISTAKE = 0.06
"""In stakes. More rollouts don't shrink the error that comes from how the evaluator expects a hand to go on."""


@dataclass(frozen=True)
class Mistake:
    index: int
    """Of the move in the record, from 0."""
    played: Move
    better: Move
    points: float
    """How much more the better move scores on average."""


def analyse(record: Record, seat: int, skip: Collection[int] = (), effort: float = 1) -> Analysis:
    """An ended hand. `skip` has the indexes of moves that were made for the seat."""
    scores = record.replay().scores
    if scores is None:
        raise ValueError("the hand has not ended")
    dealt = replace(record, moves=())
    deal = worth_of_deal(seat_view(dealt, dealt.replay(), seat), effort) if record.moves else scores[seat]
    return Analysis(scores[seat], round(deal, 1), tuple(_decisions(record, seat, skip, effort)))


def review(record: Record, seat: int, skip: Collection[int] = ()) -> list[Mistake]:
    """The seat's costliest clear mistakes so far, in the order made."""
    marked = [decision for decision in _decisions(record, seat, skip, effort=1) if decision.is_mistake]
    costliest = sorted(marked, key=lambda decision: -decision.points)[:MOST_MISTAKES]
    return [Mistake(d.index, d.played, d.better, d.points) for d in marked if d in costliest]


def _decisions(record: Record, seat: int, skip: Collection[int], effort: float) -> Iterator[Decision]:
    states = list(record.states())
    for index in record.choices_of(seat):
        if index not in skip:
            view = seat_view(replace(record, moves=record.moves[:index]), states[index], seat)
            yield _judge(index, view, record.moves[index].move, effort)


def _judge(index: int, view: SeatView, played: Move, effort: float) -> Decision:
    values = evaluate(view, effort, include=played)
    by_move = {value.move: value for value in values}
    mine, best = by_move[played], by_move[move_by(view, values)]
    cost = max(round(best.points - mine.points, 1), 0.0)
    least = max(CLEAR_OF_NOISE * max(mine.margin, best.margin), LEAST_MISTAKE * stake_of(view.game, view.rules))
    return Decision(
        index=index,
        played=played,
        better=best.move if cost else played,
        points=cost,
        is_mistake=cost > least,
        options=_options(values, [mine, best]),
        stake=round(fmean(max(best.points - value.points, 0) for value in values), 2),
    )


def _options(values: list[Value], kept: list[Value]) -> tuple[Option, ...]:
    """Moves that differ only in suits that don't count have the very same figures, and are listed once."""
    distinct = {(value.points, value.error): value for value in (*values, *reversed(kept))}.values()
    listed = [value for place, value in enumerate(distinct) if place < MOST_OPTIONS or value in kept]
    return tuple(Option(value.move, round(value.points, 1), round(value.error, 1)) for value in listed)
