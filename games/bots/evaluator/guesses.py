"""Guesses at what a seat can't see: the other seats' cards, and how they play."""

from math import inf
from typing import NamedTuple

import numpy as np

from games.bots.evaluator.networks import networks_for
from games.bots.evaluator.styles import NETWORK, draw_styles
from games.bots.simulator import deal
from games.bots.simulator.tables import Tables
from games.engine.views import SeatView

_DEALS_A_GUESS, _FEWEST_DEALS = 6, 400


class Guesses(NamedTuple):
    tables: Tables
    variety: float
    """How many independent guesses they are worth at most. It is low where few deals fit the moves well."""


def guess(view: SeatView, table: Tables, count: int, rng: np.random.Generator) -> Guesses:
    """Deals at random, and draws from those deals by how well each fits the moves so far."""
    if view.sealed:
        tables = guess_deal(view, table, count, rng)
        tables.seat.fill(view.seat)
        return Guesses(tables, inf)
    deals = table.take(np.zeros(max(_DEALS_A_GUESS * count, _FEWEST_DEALS), np.intp))
    deals.redeal(rng)
    _give_styles(deals, view, rng)
    plausibility = networks_for(view.game).plausibility(deals).astype(float)
    chances = np.exp(plausibility - plausibility.max())
    chances /= chances.sum()
    return Guesses(deals.take(rng.choice(len(deals), count, p=chances).astype(np.intp)), 1 / (chances @ chances))


def guess_deal(view: SeatView, table: Tables, count: int, rng: np.random.Generator) -> Tables:
    """Before any move, when only the seat's own cards are known."""
    given = tuple(view.cards if seat == view.seat else 0 for seat in range(view.game.seats))
    tables = deal(table.catalogue, given, view.leader, count, rng)
    _give_styles(tables, view, rng)
    return tables


def _give_styles(tables: Tables, view: SeatView, rng: np.random.Generator) -> None:
    tables.styles = draw_styles(tables, rng)
    tables.styles[view.seat] = NETWORK
