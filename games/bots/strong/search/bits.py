"""Arrays of Big Two hands. Under the default rules a higher card is a higher bit, and a rank is four bits."""

import numpy as np

from games.bots.strong.arrays import Ints
from games.engine.cards import OF_SUIT

_ONES = OF_SUIT["D"]
"""The first bit of every rank."""
_EXPONENT = 0x7FF << 52
_EXPONENT_OF_ONE = 1023


def lowest(cards: Ints) -> Ints:
    return cards & -cards


def highest(cards: Ints) -> Ints:
    return (cards.astype(np.float64).view(np.int64) & _EXPONENT).view(np.float64).astype(np.int64)


def height(cards: Ints) -> Ints:
    """Of the highest card, from 0."""
    return (cards.astype(np.float64).view(np.int64) >> 52) - _EXPONENT_OF_ONE


def above(heights: Ints) -> Ints:
    """Every bit that is higher."""
    return -2 << heights


def ranks_in(cards: Ints) -> Ints:
    """The first bit of each rank that has any."""
    cards = cards | cards >> 1
    return (cards | cards >> 2) & _ONES


def rank_of(card: Ints) -> Ints:
    """All four cards of each one's rank."""
    return ranks_in(card) * 15


def lowest_of_each_rank(cards: Ints) -> Ints:
    return cards & ~(cards << 1 & 14 * _ONES | cards << 2 & 12 * _ONES | cards << 3 & 8 * _ONES)


def by_set_size(cards: Ints) -> tuple[Ints, Ints, Ints]:
    """The cards that are alone in their rank, those in pairs, and those in larger sets."""
    counts = _counts(cards)
    several, many = (cards & _at_least(counts, least) * 15 for least in (2, 3))
    return cards ^ several, several ^ many, many


def without_suits(cards: Ints) -> Ints:
    """As many of each rank, in its lowest suits."""
    counts = _counts(cards)
    return _at_least(counts, 1) | _at_least(counts, 2) << 1 | _at_least(counts, 3) << 2 | _at_least(counts, 4) << 3


def first_of(*choices: Ints) -> Ints:
    """For each hand, the first choice that has any cards."""
    chosen = choices[0]
    for choice in choices[1:]:
        chosen = chosen | choice * (chosen == 0)
    return chosen


def _counts(cards: Ints) -> Ints:
    """Each rank's four bits hold how many cards it has."""
    halves = cards - (cards >> 1 & 5 * _ONES)
    return (halves & 3 * _ONES) + (halves >> 2 & 3 * _ONES)


def _at_least(counts: Ints, least: int) -> Ints:
    return (counts + (8 - least) * _ONES) >> 3 & _ONES
