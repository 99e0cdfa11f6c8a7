"""Hands as numbers: how each splits, and how many of the cards still out can beat each of its groups."""

from typing import NamedTuple

import numpy as np

from games.bots.simulator.arrays import Array, Bytes, CardSets, Indexes, stack
from games.bots.simulator.card_sets import count, in_sets, in_triples
from games.bots.simulator.catalogue import Catalogue
from games.bots.simulator.repertoire import Repertoire

# A band is the cards with at most so many higher ones out against them: any cards, those in sets, those in triples.
_LIMITS = [np.array(limits, np.uint8)[:, None, None] for limits in ([0, 1, 2, 4, 7, 12, 19], [0, 3, 6, 12], [0, 4])]
_SINGLES, _PAIRS, _TRIPLES = slice(0, 7), slice(7, 11), slice(11, 13)
# Where the play or the penalty changes.
_COUNT_STEPS = np.array([1, 2, 3, 4, 5, 6, 8, 10, 13], np.uint8)
_FEW = np.arange(3, dtype=np.uint8)[:, None]
_TOP_CARDS = np.array([1, 2, 4, 8, 12], np.uint8)[:, None]


class Description(NamedTuple):
    features: Bytes
    effort: Array


def count_steps(counts: Array) -> Array:
    steps: Array = counts >= _COUNT_STEPS.reshape(-1, *[1] * counts.ndim)
    return steps


def by_level(catalogue: Catalogue, cards: CardSets) -> Bytes:
    return count(cards & catalogue.levels.reshape(-1, *[1] * cards.ndim))


def bands_against(catalogue: Catalogue, others: CardSets) -> CardSets:
    from_level = np.append(catalogue.levels[::-1].cumsum()[::-1], 0)
    ladders = [(others, catalogue.from_height), (in_sets(others), from_level), (in_triples(others), from_level)]
    return np.concatenate(
        [
            ladder.take((count(cards & ladder[1:, None]) > limits).view(np.uint8).sum(axis=1, dtype=np.uint8))
            for (cards, ladder), limits in zip(ladders, _LIMITS, strict=True)
        ]
    )


def describe(repertoire: Repertoire, hands: CardSets, listed: Indexes, bands: CardSets) -> Description:
    effort, loose, longs = repertoire.split(hands, listed)
    sets, triples = in_sets(loose), in_triples(loose)
    singles, pairs = loose ^ sets, sets ^ triples
    high_singles = count(singles & bands[_SINGLES])
    high_pairs = count(pairs & bands[_PAIRS]) >> 1
    high_triples = count(triples & bands[_TRIPLES]) // 3
    groups = count(singles), count(pairs) >> 1, count(triples) // 3
    turns = groups[0] + groups[1] + groups[2] + longs[0]
    beatable = turns - high_singles[0] - high_pairs[0] - high_triples[0]
    size, from_height = count(hands), repertoire.catalogue.from_height
    top_cards = from_height[(count(from_height) > _TOP_CARDS).sum(axis=1)]
    features = stack(
        size,
        count_steps(size),
        count(hands & top_cards[:, None]),
        count(hands & bands[_SINGLES]),
        high_singles,
        high_pairs,
        high_triples,
        *groups,
        longs,
        turns <= _FEW + 1,
        beatable <= _FEW,
        (effort >> 3) + 64,
    )
    return Description(features, effort)
