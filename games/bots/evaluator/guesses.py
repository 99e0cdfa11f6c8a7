"""Guesses at what a seat can't see: the other seats' cards, and how they play."""

from copy import copy

import numpy as np

from games.bots.evaluator.networks import networks_for
from games.bots.evaluator.styles import NETWORK, draw_styles
from games.bots.simulator import deal
from games.bots.simulator.arrays import Floats, Indexes
from games.bots.simulator.tables import Tables
from games.engine.views import SeatView

_DEALS_A_GUESS, _FEWEST_DEALS = 3, 400
_STEPS = 8
_SHARE_RESTYLED = 0.2
# Below 1, since people are less predictable than the players that the beliefs were learnt from.
_TRUST = 0.75


def guess(view: SeatView, table: Tables, count: int, rng: np.random.Generator) -> Tables:
    """Drawn from random deals by how well each fits the moves so far, and then moved apart."""
    if view.sealed:
        tables = guess_deal(view, table, count, rng)
        tables.seat.fill(view.seat)
        return tables
    deals = table.take(np.zeros(max(_DEALS_A_GUESS * count, _FEWEST_DEALS), np.intp))
    deals.redeal(rng)
    deals.styles = _styles(deals, view, rng)
    fits = _fits(deals)
    chances = np.exp(fits - fits.max())
    drawn = rng.choice(len(deals), count, p=chances / chances.sum()).astype(np.intp)
    guesses, fits = deals.take(drawn), fits[drawn]
    for _ in range(_STEPS):
        fits = _wander(guesses, fits, view, rng)
    return guesses


def guess_deal(view: SeatView, table: Tables, count: int, rng: np.random.Generator) -> Tables:
    """Before any move, when only the seat's own cards are known."""
    given = tuple(view.cards if seat == view.seat else 0 for seat in range(view.game.seats))
    tables = deal(table.catalogue, given, view.leader, count, rng)
    tables.styles = _styles(tables, view, rng)
    return tables


def _wander(guesses: Tables, fits: Floats, view: SeatView, rng: np.random.Generator) -> Floats:
    """A Metropolis step. Few random deals fit a long hand well, so without these most guesses would be copies."""
    changed, restyled = copy(guesses), rng.random(len(guesses)) < _SHARE_RESTYLED
    three_in_four = np.bitwise_or(*rng.integers(1 << 62, size=(2, *guesses.hands.shape)))
    changed.redeal(rng, kept=np.where(restyled, -1, three_in_four))
    changed.styles = np.where(restyled, _styles(guesses, view, rng), guesses.styles)
    new_fits = _fits(changed)
    taken = fits - new_fits < rng.exponential(size=len(guesses))
    guesses.hands = np.where(taken, changed.hands, guesses.hands)
    guesses.styles = np.where(taken, changed.styles, guesses.styles)
    return np.where(taken, new_fits, fits)


def _fits(tables: Tables) -> Floats:
    fits: Floats = networks_for(tables.catalogue.game).plausibility(tables).astype(float)
    fits *= _TRUST
    return fits


def _styles(tables: Tables, view: SeatView, rng: np.random.Generator) -> Indexes:
    styles = draw_styles(tables, rng)
    styles[view.seat] = NETWORK
    return styles
