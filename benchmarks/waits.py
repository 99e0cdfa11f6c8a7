"""How often a hand waits for a person, when every seat is one who plays as the normal bot does."""

import random
from collections.abc import Callable, Iterator
from statistics import mean

from benchmarks.figures import Figure
from games import bots
from games.engine import GAMES
from games.engine.dealing import random_deal
from games.engine.game import Game
from games.engine.records import Record
from games.engine.standing_orders import Orders, Otherwise
from games.engine.views import SeatView, seat_view

HANDS = 500
TARGETS = {"big_two": 13, "red_ten": 18}

Habit = Callable[[SeatView], Orders]


def measure() -> Iterator[Figure]:
    for name, game in GAMES.items():
        yield Figure(f"{name}: waits a hand with no orders", _waits(game, lambda view: Orders()))
        yield Figure(f"{name}: passing when forced", _waits(game, lambda view: Orders((), Otherwise.PASS_IF_FORCED)))
        yield Figure(f"{name}: the best split as orders", _waits(game, _plan), at_most=TARGETS[name])


def _plan(view: SeatView) -> Orders:
    return Orders(tuple(bots.best_split(view)), Otherwise.PASS)


def _waits(game: Game, habit: Habit) -> float:
    rng = random.Random(1)
    return mean(_waits_in_a_hand(Record(game, {}, random_deal(game, rng)), habit) for _ in range(HANDS))


def _waits_in_a_hand(record: Record, habit: Habit) -> int:
    """A seat has no orders until its first move, and the reveal, which all answer at the same time, is one wait."""
    state, waits = record.replay(), 0
    orders = [Orders()] * record.game.seats
    while state.waiting:
        seat = state.waiting[0]
        view = seat_view(record, state, seat)
        ordered = orders[seat].answer(view)
        move = ordered or bots.choose(view, "normal", 0)
        record, state = record.then(seat, move), state.apply(seat, move)
        waits += ordered is None and not state.sealed
        orders[seat] = habit(seat_view(record, state, seat))
    return waits
