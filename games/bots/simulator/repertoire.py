"""What some hands can play, listed once and then used for every part of those hands."""

from typing import NamedTuple

import numpy as np

from games.bots.simulator.arrays import Array, CardSets, Indexes, Runs, stack
from games.bots.simulator.catalogue import LONG, PASS, Catalogue

# How many of a hand's long plays are tried with a second one, tried as the second, and kept as plans.
_FIRSTS, _SECONDS, _KEPT_ALONE, _KEPT_PAIRED = 6, 24, 6, 3
_MOST_PLANS = 16


class Split(NamedTuple):
    effort: Array
    loose: CardSets
    """The cards outside its long plays."""
    longs: Array
    """How many long plays it has, and the standings of the weaker and the stronger."""


class Repertoire:
    """A plan is up to two long plays that a hand can make. Each hand keeps its most promising."""

    def __init__(self, catalogue: Catalogue, hands: CardSets) -> None:
        self.catalogue = catalogue
        owners, self.moves = catalogue.within(hands)
        self.runs = Runs.of(np.bincount(owners))
        firsts, seconds = self._plan(hands)
        rest = catalogue.remove(catalogue.remove(hands, catalogue.cards[firsts]), catalogue.cards[seconds])
        self._cards = catalogue.remove(hands, rest)
        self._efforts = catalogue.effort[firsts] + catalogue.effort[seconds]
        one, other = 100 * catalogue.standing[firsts], 100 * catalogue.standing[seconds]
        longs = np.add(firsts != PASS, seconds != PASS, dtype=np.uint8)
        self._longs = stack(longs.ravel(), np.minimum(one, other).ravel(), np.maximum(one, other).ravel())

    def split(self, parts: CardSets, hands: Indexes) -> Split:
        """The best way to shed each part of the hand listed at that place."""
        cards = self._cards.take(hands, axis=1)
        efforts = self._efforts.take(hands, axis=1) + self.catalogue.effort_in_sets(parts & ~cards)
        # The least of these numbers names its plan too, which is much quicker than argmin across rows.
        keys = efforts * _MOST_PLANS + np.arange(len(cards), dtype=np.int16)[:, None]
        keys[cards & ~parts != 0] = np.iinfo(np.int16).max
        effort, plan = np.divmod(keys.min(axis=0), _MOST_PLANS)
        best = plan.astype(np.intp) * self._cards.shape[1] + hands
        return Split(effort, parts & ~self._cards.take(best), self._longs.take(best, axis=1))

    def _plan(self, hands: CardSets) -> tuple[Indexes, Indexes]:
        catalogue = self.catalogue
        is_long = catalogue.shape[self.moves] == LONG
        owners, moves = self.runs.owners[is_long], self.moves[is_long]
        (longs,) = self._easiest(hands, owners, moves[None], _SECONDS)

        rests = catalogue.remove(hands, catalogue.cards[longs[:_FIRSTS]])
        later = np.arange(_SECONDS)[:, None] >= np.arange(_FIRSTS)[:, None, None]
        first, second, owners = np.nonzero(later & (longs != PASS) & (catalogue.cards[longs] & ~rests[:, None] == 0))
        pairs = np.stack([longs[first, owners], longs[second, owners]])
        firsts, seconds = self._easiest(hands, owners, pairs, _KEPT_PAIRED)

        alone = np.concatenate([np.zeros_like(longs[:1]), longs[:_KEPT_ALONE], firsts[:1], seconds[:1]])
        firsts, seconds = np.concatenate([alone, firsts]), np.concatenate([np.zeros_like(alone), seconds])
        used = np.append(True, firsts[1:].any(axis=1))
        return firsts[used], seconds[used]

    def _easiest(self, hands: CardSets, owners: Indexes, plans: Indexes, most: int) -> Indexes:
        """Each hand's plans that leave the least effort, filled up with passes."""
        catalogue, rest = self.catalogue, hands[owners]
        for moves in plans:
            rest = catalogue.remove(rest, catalogue.cards[moves])
        efforts = catalogue.effort[plans].sum(axis=0) + catalogue.effort_in_sets(rest)
        order = np.lexsort((efforts, owners))
        owners = owners[order]
        places = np.arange(len(owners)) - owners.searchsorted(owners)
        kept = places < most
        easiest = np.full((len(plans), most, len(hands)), PASS, np.intp)
        easiest[:, places[kept], owners[kept]] = plans[:, order[kept]]
        return easiest
