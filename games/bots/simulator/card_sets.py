"""Sets of cards as the simulator keeps them: four bits to a level, lowest first, so that a higher bit never loses.

A level is the cards that form sets together. Where suits count, each bit of a level is one card. Where they don't, a
level's cards are all alike, and a hand that has n of them has the level's lowest n bits.
"""

from collections.abc import Callable

import numpy as np

from games.bots.simulator.arrays import Array, Bytes, CardSets

LEVEL_BITS = 4
WHOLE_LEVEL = 0b1111
CHUNK_BITS = 16
CHUNKS = np.arange(1 << CHUNK_BITS)


def count(cards: Array) -> Bytes:
    counts: Bytes = np.bitwise_count(cards)
    return counts


def chunks(cards: CardSets) -> Array:
    """Each set as four numbers of four levels, to look up in a table."""
    return np.ascontiguousarray(cards).view(np.uint16)


def _by_level(change: Callable[[int], int]) -> Callable[[CardSets], CardSets]:
    levels = np.array([change(level) for level in range(WHOLE_LEVEL + 1)], np.uint16)
    shifts = range(0, CHUNK_BITS, LEVEL_BITS)
    table = np.bitwise_or.reduce([levels[CHUNKS >> shift & WHOLE_LEVEL] << shift for shift in shifts])
    return lambda cards: table.take(chunks(cards)).view(np.int64)


lowered = _by_level(lambda level: (1 << level.bit_count()) - 1)
whole_levels = _by_level(lambda level: WHOLE_LEVEL if level else 0)
in_sets = _by_level(lambda level: level if level.bit_count() > 1 else 0)
in_triples = _by_level(lambda level: level if level.bit_count() > 2 else 0)


def share_out(pools: CardSets, shares: Array, rng: np.random.Generator) -> CardSets:
    """Deals each table's pool at random, so many cards to each seat."""
    places = np.flatnonzero(np.bitwise_or.reduce(pools) >> np.arange(63) & 1).astype(np.uint32)
    # Sorting numbers that end in a card's place shuffles the places, and puts those outside the pool last.
    keys = rng.integers(1 << 25, size=(len(pools), len(places)), dtype=np.uint32) << 6 | places
    keys |= (~pools[:, None] >> places & 1).astype(np.uint32) << 31
    keys.sort()
    piles = np.zeros((len(pools), len(places) + 1), np.int64)
    np.cumsum(np.int64(1) << (keys & 63), axis=1, out=piles[:, 1:])
    dealt: CardSets = piles[np.arange(len(pools)), shares.cumsum(axis=0, dtype=np.intp)]
    return np.diff(dealt, axis=0, prepend=0)
