"""The guided first hand. Nothing is stored: the learner's moves so far decide all the rest."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.bots import choose
from games.engine.cards import from_names
from games.engine.game import Game, Rules, State
from games.engine.moves import Move
from games.engine.records import Record
from games.engine.views import SeatView, seat_view
from games.texts.guides import GUIDES

LEARNER = 0
RIVALS_LEVEL = "easy"
LESSONS_AT_ONCE = 2


@dataclass(frozen=True)
class Step:
    """The hand as it waits for the learner, or as it ended."""

    record: Record
    state: State
    view: SeatView
    suggested: Move | None
    lessons: tuple[str, ...]
    taught: frozenset[str]

    def after(self, move: Move) -> "Step":
        """Raises IllegalMove."""
        return _next_step(self.record.then(LEARNER, move), self.state.apply(LEARNER, move), self.taught)


def step_after(game: Game, rules: Rules, moves: Sequence[Move]) -> Step:
    """Raises IllegalMove."""
    record = Record(game, rules, tuple(from_names(held.split()) for held in GUIDES[game.name].first_deal(rules)))
    step = _next_step(record, record.replay(), frozenset())
    for move in moves:
        step = step.after(move)
    return step


def _next_step(record: Record, state: State, taught: frozenset[str]) -> Step:
    while others := [seat for seat in state.waiting if seat != LEARNER]:
        seat = others[-1]
        move = choose(seat_view(record, state, seat), RIVALS_LEVEL, seed=0)
        record, state = record.then(seat, move), state.apply(seat, move)
    view = seat_view(record, state, LEARNER)
    if not state.waiting:
        return Step(record, state, view, None, (), taught)
    suggested = choose(view, "normal", seed=0)
    fitting = [str(lesson) for lesson in GUIDES[record.game.name].lessons(view, suggested)]
    fresh = [lesson for lesson in fitting if lesson not in taught]
    lessons = tuple(fresh[: LESSONS_AT_ONCE if taught else 1] or fitting[-1:])
    return Step(record, state, view, suggested, lessons, taught | set(lessons))
