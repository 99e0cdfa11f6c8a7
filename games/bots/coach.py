"""Finds a seat's costliest decisions in a hand, judging each only on what the seat could see then.

Where the strong bot would have moved otherwise, both moves are played out on the same guesses at the hidden cards.
Those guesses are fresh ones, since any that picked the move would inflate its lead.
"""

import random
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from math import inf, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from numpy.random import default_rng

from games.bots.analysis import Analysis, Decision, Option
from games.bots.guesses import guess_records
from games.bots.stakes import stake_of
from games.bots.strong import choose, going_out_first, network_moves, score_moves, search
from games.bots.strong.position import position_of
from games.bots.strong.search.trials import try_moves
from games.bots.strong.simulation import Simulation, play_out
from games.engine.moves import Move
from games.engine.records import Record
from games.engine.views import SeatView, seat_view

SUSPECTS, GUESSES_TO_PICK = 6, 40
MOST_MISTAKES, GUESSES_TO_JUDGE = 3, 160
CLEAR_OF_NOISE = 2.5
"""In standard errors."""
GUESSES_TO_SEARCH = 2000
LEAST_BY_SEARCH = 1.5
"""In points. More guesses don't shrink the error that comes from how the search expects rivals to play."""
_FEWEST_GUESSES = 20


@dataclass(frozen=True)
class Mistake:
    index: int
    """Of the move in the record, from 0."""
    played: Move
    better: Move
    points: float
    """How much more the better move scores on average."""


class _Decision(NamedTuple):
    move_index: int
    view: SeatView
    played: Move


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
    decisions = [
        _Decision(index, seat_view(replace(record, moves=record.moves[:index]), state, seat), played)
        for index, (state, (mover, played)) in enumerate(zip(record.states(), record.moves, strict=False))
        if mover == seat and index not in skip
    ]
    found = _by_search(decisions) if search.knows(record.game, record.rules) else _by_network(decisions, seat)
    costliest = sorted(found, key=lambda mistake: -mistake.points)[:MOST_MISTAKES]
    return sorted(costliest, key=lambda mistake: mistake.index)


def _by_search(decisions: list[_Decision]) -> Iterator[Mistake]:
    for index, view, played in decisions:
        if (better := choose(view, seed=0)) != played:
            trial = try_moves(view, [played, better], default_rng(1), GUESSES_TO_SEARCH)
            points, error = (float(by_move[1]) for by_move in trial.gains(over=0))
            if points > max(CLEAR_OF_NOISE * error, LEAST_BY_SEARCH):
                yield Mistake(index, played, better, round(points, 1))


def _by_network(decisions: list[_Decision], seat: int) -> Iterator[Mistake]:
    """These rollouts are slow, so only the moves that the network likes least get any."""
    suspects = sorted(_doubts(decisions), key=lambda doubt: -doubt.dislike)[:SUSPECTS]
    if len(suspects) > MOST_MISTAKES:
        rough = _costs(suspects, seat, GUESSES_TO_PICK)
        suspects = sorted(suspects, key=lambda doubt: -rough[doubt.move_index].points)[:MOST_MISTAKES]
    costs = _costs(suspects, seat, GUESSES_TO_JUDGE)
    for doubt in suspects:
        cost = costs[doubt.move_index]
        if (points := round(cost.points, 1)) > CLEAR_OF_NOISE * cost.error:
            yield Mistake(doubt.move_index, doubt.played, doubt.better, points)


def _doubts(decisions: list[_Decision]) -> Iterator[_Doubt]:
    for index, view, played in decisions:
        if going_out := going_out_first(view):
            if played != going_out:
                yield _Doubt(inf, index, view, played, going_out)
            continue
        position = position_of(view)
        scores = score_moves(position)
        best, shape = int(scores.argmax()), position.catalogue.shape
        alike = next(place for place, move in enumerate(position.moves) if shape(move) == shape(played))
        if alike != best:
            yield _Doubt(float(scores[best] - scores[alike]), index, view, played, position.moves[best])


def _costs(doubts: list[_Doubt], seat: int, guesses: int) -> dict[int, _Cost]:
    """By the move's index."""
    pairs = {doubt.move_index: list(_pairs(doubt, seat, guesses)) for doubt in doubts}
    scores = iter(play_out([hand for listed in pairs.values() for pair in listed for hand in pair], network_moves))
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


def analyse(record: Record, seat: int, skip: Collection[int] = (), effort: float = 1) -> Analysis:
    """Every decision of the seat in an ended hand, and what its cards were worth."""
    mistakes = {mistake.index: mistake for mistake in review(record, seat, skip)}
    decisions = []
    for index, (state, (mover, played)) in enumerate(zip(record.states(), record.moves, strict=False)):
        if mover == seat and index not in skip and len(state.legal_moves(seat)) > 1:
            found = mistakes.get(index, Mistake(index, played, played, 0))
            options = {played: Option(played, -found.points, 0), found.better: Option(found.better, 0, 0)}
            listed = tuple(reversed(options.values()))
            stake = max(found.points, stake_of(record.game, record.rules) / 10)
            decisions.append(Decision(index, played, found.better, found.points, index in mistakes, listed, stake))
    scores = record.replay().scores
    return Analysis(scores[seat] if scores else 0, 0, tuple(decisions))
