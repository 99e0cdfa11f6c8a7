"""What each legal move is worth, in any game under any house rules, from one seat's view alone."""

from math import ceil
from typing import NamedTuple

import numpy as np

from games.bots.evaluator import features
from games.bots.evaluator.estimates import Estimates
from games.bots.evaluator.guesses import guess, guess_deal
from games.bots.evaluator.networks import networks_for
from games.bots.evaluator.rollouts import Rollouts
from games.bots.simulator import table_of
from games.bots.simulator.arrays import Floats, Indexes, Runs
from games.bots.simulator.tables import Tables
from games.engine.moves import Move
from games.engine.views import SeatView

HORIZON = 16
"""How many moves a rollout lasts."""
ROLLOUTS_A_ROUND, MOST_EFFORT = 900, 100
CONTENDERS = (5, 3)
"""How many moves share each round's rollouts at most."""
# Any other move gets only a glance, on this share of the first round's guesses.
_GLANCE = 0.04
# A hand with this many plays makes a rollout cost about double.
_MANY_PLAYS = 150


class Value(NamedTuple):
    move: Move
    points: float
    """The score to expect after it."""
    error: float
    """The standard error of that."""
    margin: float
    """The standard error of its distance from the best move, which is smaller: both meet the same guesses."""


def evaluate(view: SeatView, effort: float = 1, seed: int = 0, include: Move | None = None) -> list[Value]:
    """Best first. The work grows with `effort`, and most goes to the moves that may be best, and to `include`."""
    table, rng = table_of(view), np.random.default_rng(seed % 2**64)
    moves, preferences = _preferences(table)
    places = moves.searchsorted(table.catalogue.numbers(view.legal_moves))
    included = [places[view.legal_moves.index(include)]] if include else []
    rollouts = _rollouts(effort) / (1 + table.repertoire.runs.lengths.max() / _MANY_PLAYS)
    shares = [ceil(rollouts / most) for most in CONTENDERS]
    guesses = guess(view, table, sum(shares), rng)
    estimates, used = Estimates(preferences), 0
    for most, share in zip(CONTENDERS, shares, strict=True):
        contenders = list({*estimates.contenders(most), *included})
        if used and len(contenders) == 1:
            break
        counts = np.full(len(moves), 0 if used else ceil(_GLANCE * share), np.intp)
        counts[contenders] = share
        runs = Runs.of(counts)
        guessed = np.arange(len(runs.owners)) - runs.starts[runs.owners]
        tables = guesses.take(np.arange(used, used + share))
        estimates.add(runs.owners, guessed, _play_out(view, tables, guessed, moves[runs.owners]))
        used += share
    return _values(view, estimates, places, table.catalogue.stake)


def favourite(view: SeatView) -> Move:
    """The network's choice, with no rollouts."""
    table = table_of(view)
    moves, preferences = _preferences(table)
    return view.legal_moves[list(table.catalogue.numbers(view.legal_moves)).index(moves[preferences.argmax()])]


def worth_of_deal(view: SeatView, effort: float = 1) -> float:
    """The score to expect with the cards of an opening view, whoever is to move."""
    tables = guess_deal(view, table_of(view), ceil(_rollouts(effort) / 2), np.random.default_rng(0))
    tables.list_moves()
    return float(Rollouts(networks_for(view.game)).play(tables, HORIZON)[view.seat].mean() * tables.catalogue.stake)


def _rollouts(effort: float) -> float:
    if not 0 < effort <= MOST_EFFORT:
        raise ValueError(f"effort must be above 0 and at most {MOST_EFFORT}, not {effort}")
    return ROLLOUTS_A_ROUND * effort


def _preferences(table: Tables) -> tuple[Indexes, Floats]:
    options = table.options()
    return options.moves, networks_for(table.catalogue.game).preferences(features.choices(table, options), options)


def _play_out(view: SeatView, guesses: Tables, guessed: Indexes, moves: Indexes) -> Floats:
    guesses.list_moves()
    tables = guesses.take(guessed)
    tables.apply(moves)
    scores: Floats = Rollouts(networks_for(view.game)).play(tables, HORIZON)[view.seat]
    return scores


def _values(view: SeatView, estimates: Estimates, places: Indexes, stake: float) -> list[Value]:
    (base, base_error), gains, errors = estimates.base, estimates.gains, estimates.errors
    best = gains.argmax()
    margins = np.hypot(errors, errors[best])
    margins[best] = 0
    rows = stake * np.column_stack([base + gains, np.hypot(base_error, errors), margins])[places]
    values = [Value(move, *row) for move, row in zip(view.legal_moves, rows.tolist(), strict=True)]
    return sorted(values, key=lambda value: -value.points)
