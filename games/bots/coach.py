"""Finds a seat's costliest decisions in a hand, judging each only on what the seat could see then.

The strong bot's network names the moves that it likes least. Each is then played out beside its own, on the same
guesses at the hidden cards: briefly to pick the worst, and then afresh, so that picking doesn't inflate their cost.
"""

import random
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from games.bots.guesses import guess_records
from games.bots.strong import best_moves, choose, score_moves
from games.bots.strong.position import position_of
from games.bots.strong.simulation import Simulation, play_out
from games.engine.moves import Move
from games.engine.records import Record
from games.engine.views import SeatView, seat_view

SUSPECTS, GUESSES_TO_PICK = 6, 40
MOST_MISTAKES, GUESSES_TO_JUDGE = 3, 160
CLEAR_OF_NOISE = 2.5
"""In standard errors."""
_FEWEST_GUESSES = 20


@dataclass(frozen=True)
class Mistake:
    index: int
    """Of the move in the record, from 0."""
    played: Move
    better: Move
    points: float
    """How much more the better move scores on average."""


class _Doubt(NamedTuple):
    dislike: float
    move_index: int
    view: SeatView
    played: Move
    better: Move


class _Cost(NamedTuple):
    points: float
    error: float


def review(record: Record, seat: int, skip: Collection[int] = ()) -> list[Mistake]:
    """The seat's clear mistakes, in the order made. `skip` has the indexes of moves that were made for it."""
    suspects = sorted(_doubts(record, seat, skip), key=lambda doubt: -doubt.dislike)[:SUSPECTS]
    if len(suspects) > MOST_MISTAKES:
        rough = _costs(suspects, seat, GUESSES_TO_PICK)
        suspects = sorted(suspects, key=lambda doubt: -rough[doubt.move_index].points)[:MOST_MISTAKES]
    costs = _costs(suspects, seat, GUESSES_TO_JUDGE)
    return [
        Mistake(doubt.move_index, doubt.played, doubt.better, round(cost.points, 1))
        for doubt in sorted(suspects, key=lambda doubt: doubt.move_index)
        if round((cost := costs[doubt.move_index]).points, 1) > CLEAR_OF_NOISE * cost.error
        # The bot's search may overrule its network, and a move that it would advise is no mistake.
        and choose(doubt.view, seed=0) != doubt.played
    ]


def _doubts(record: Record, seat: int, skip: Collection[int]) -> Iterator[_Doubt]:
    for index, (state, (mover, played)) in enumerate(zip(record.states(), record.moves, strict=False)):
        if mover != seat or index in skip:
            continue
        view = seat_view(replace(record, moves=record.moves[:index]), state, seat)
        position = position_of(view)
        scores = score_moves(position)
        best, shape = int(scores.argmax()), position.catalogue.shape
        alike = next(place for place, move in enumerate(position.moves) if shape(move) == shape(played))
        if alike != best:
            yield _Doubt(float(scores[best] - scores[alike]), index, view, played, position.moves[best])


def _costs(doubts: list[_Doubt], seat: int, guesses: int) -> dict[int, _Cost]:
    """By the move's index."""
    pairs = {doubt.move_index: list(_pairs(doubt, seat, guesses)) for doubt in doubts}
    scores = iter(play_out([hand for listed in pairs.values() for pair in listed for hand in pair], best_moves))
    costs = {}
    for index, listed in pairs.items():
        gains = [next(scores)[seat] - next(scores)[seat] for _ in listed]
        enough = len(gains) >= _FEWEST_GUESSES
        costs[index] = _Cost(fmean(gains), stdev(gains) / sqrt(len(gains))) if enough else _Cost(0, 0)
    return costs


def _pairs(doubt: _Doubt, seat: int, guesses: int) -> Iterator[tuple[Simulation, Simulation]]:
    """Each guess after the better move, and after the one that was played."""
    rng = random.Random(f"{doubt.move_index} {guesses}")
    for better in map(Simulation, guess_records(doubt.view, rng, guesses)):
        played = better.copy()
        better.make(seat, doubt.better)
        played.make(seat, doubt.played)
        yield better, played
