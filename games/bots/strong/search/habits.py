"""The rules of thumb by which hands are played out. Each gives a seat's cards at many tables, or none for a pass.

Rivals are eager: they answer whenever they can. The seat that searches is careful, a little more like the network.
Either leads a five whenever its split has one.
"""

from typing import NamedTuple

import numpy as np

from games.bots.strong.arrays import Array, Ints
from games.bots.strong.search.bits import by_set_size, first_of, highest, lowest, lowest_of_each_rank, rank_of
from games.engine.cards import CARD, OF_RANK, RANKS

_TWOS = OF_RANK["2"]
_BELOW = {rank: CARD[rank + "D"] - 1 for rank in RANKS}
_FEW_CARDS = 5
_CHEAP_TO_BE_CAUGHT_WITH = 7


class Turn(NamedTuple):
    held: Ints
    five: Ints
    """The next one in the hand's split. The rest of the split follows."""
    singles: Ints
    pairs: Ints
    triples: Ints
    masters: Ints
    """The bits above every card that the others hold."""
    higher: Ints
    """The bits above the play to beat."""
    following: Array
    """How many cards the next seat holds."""
    nearest: Array
    """The fewest that any other seat holds."""

    @property
    def loose(self) -> Ints:
        return self.singles | self.pairs | self.triples

    @property
    def burdens(self) -> Array:
        """How many of its groups are likely to lose the lead."""
        weak = self.singles | lowest_of_each_rank(self.pairs) & _BELOW["9"]
        count: Array = np.bitwise_count(weak & ~self.masters)
        return count


def _eager_lead(turn: Turn) -> Ints:
    sets = turn.pairs | turn.triples
    blocking = first_of(sets, highest(turn.singles)) * (turn.nearest == 1)
    low_pairs = turn.pairs & _BELOW["T"] * (turn.nearest != 2)
    return _lead(turn, blocking, turn.triples & _BELOW["J"], low_pairs, turn.singles & ~_TWOS, sets)


def _careful_lead(turn: Turn) -> Ints:
    sets, weak = turn.pairs | turn.triples, turn.singles & ~turn.masters
    winners = first_of(turn.triples, turn.pairs & ~_BELOW["9"], turn.loose & turn.masters)
    # With a master to win the lead back, the lowest single can wait until last.
    can_wait = (np.bitwise_count(turn.held) <= _FEW_CARDS) & (turn.held & turn.masters != 0)
    return _lead(
        turn,
        winners * (turn.burdens <= 1),
        sets * (turn.nearest == 1),
        turn.triples & _BELOW["J"],
        turn.pairs & _BELOW["T"],
        (weak ^ lowest(weak)) * can_wait,
        weak,
        sets & ~turn.masters,
    )


def _lead(turn: Turn, *preferences: Ints) -> Ints:
    """The lowest group of the first preference that has any."""
    loose = turn.loose
    group = loose & rank_of(lowest(first_of(*preferences, loose)))
    return _at_most_three(group)


def _eager_single(turn: Turn) -> Ints:
    answers = turn.held & turn.higher
    cheapest = lowest(first_of(turn.singles & answers & ~_TWOS, turn.loose & answers, answers))
    return first_of(_block(turn) * (turn.nearest == 1), cheapest)


def _careful_single(turn: Turn) -> Ints:
    answers = turn.held & turn.higher
    cheapest = lowest(first_of(turn.singles & answers, turn.loose & answers, answers))
    masters = np.bitwise_count(turn.held & turn.masters)
    unhurried = (turn.nearest > 3) & (np.bitwise_count(turn.held) <= _CHEAP_TO_BE_CAUGHT_WITH) & (turn.five == 0)
    saves_a_two = unhurried & (masters <= 1) & (turn.burdens > masters)
    return first_of(_block(turn) * (turn.following == 1), cheapest & ~(_TWOS * saves_a_two))


def _block(turn: Turn) -> Ints:
    answers = turn.held & turn.higher
    return first_of(lowest(answers & turn.masters), highest(answers))


def _eager_pair(turn: Turn) -> Ints:
    tops = turn.held & turn.higher & ~lowest_of_each_rank(turn.held)
    top = lowest(first_of(turn.pairs & tops & ~_TWOS, tops))
    return top | lowest(turn.held & rank_of(top))


def _careful_pair(turn: Turn) -> Ints:
    saves_twos = (turn.burdens > 1) & (turn.nearest > 2)
    pair: Ints = _eager_pair(turn) & ~(_TWOS * saves_twos)
    return pair


def _triple(turn: Turn) -> Ints:
    triples = by_set_size(turn.held)[2]
    return _at_most_three(triples & rank_of(lowest(triples & turn.higher)))


def _at_most_three(cards: Ints) -> Ints:
    kept: Ints = cards ^ highest(cards) * (np.bitwise_count(cards) > 3)
    return kept


# By the size of the play to beat, from 0 for a lead.
EAGER = (_eager_lead, _eager_single, _eager_pair, _triple)
CAREFUL = (_careful_lead, _careful_single, _careful_pair, _triple)
