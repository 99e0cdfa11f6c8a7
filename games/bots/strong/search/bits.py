"""Arrays of Big Two hands. Under the default rules a higher card is a higher bit, and a rank is four bits."""

import numpy as np

from games.bots.strong.arrays import Ints
from games.engine.cards import OF_SUIT

_ONES = OF_SUIT["D"]
"""The first bit of every rank."""
_EXPONENT = 0x7FF << 52


def lowest(cards: Ints) -> Ints:
    return cards & -cards


def highest(cards: Ints) -> Ints:
    return (cards.astype(np.float64).view(np.int64) & _EXPONENT).view(np.float64).astype(np.int64)


def above(card: Ints) -> Ints:
    """Every bit that is higher."""
    return -2 * card


def height(card: Ints) -> Ints:
    return np.bitwise_count(card - 1).astype(np.int64)


def rank_of(card: Ints) -> Ints:
    """All four cards of each one's rank."""
    return ((card | card >> 1 | card >> 2 | card >> 3) & _ONES) * 15


def lowest_of_each_rank(cards: Ints) -> Ints:
    return cards & ~(cards << 1 & 14 * _ONES | cards << 2 & 12 * _ONES | cards << 3 & 8 * _ONES)


def by_set_size(cards: Ints) -> tuple[Ints, Ints, Ints]:
    """The cards that are alone in their rank, those in pairs, and those in larger sets."""
    counts = cards - (cards >> 1 & 5 * _ONES)
    counts = (counts & 3 * _ONES) + (counts >> 2 & 3 * _ONES)
    several, many = (cards & ((counts + (8 - least) * _ONES) >> 3 & _ONES) * 15 for least in (2, 3))
    return cards ^ several, several ^ many, many


def first_of(*choices: Ints) -> Ints:
    """For each hand, the first choice that has any cards."""
    chosen = choices[0]
    for choice in choices[1:]:
        chosen = chosen | choice * (chosen == 0)
    return chosen
