"""What seat 0 may play at many tables.

An option is a bit. Each rank has four: its single, pair, triple and highest single. The hand's `Fives` follow, and then
the pass.
"""

import numpy as np

from games.bots.strong.arrays import Ints
from games.bots.strong.catalogue import LONG
from games.bots.strong.search.bits import above, first_of, height, highest, lowest, lowest_of_each_rank, ranks_in
from games.bots.strong.search.fives import PLANNED, SPARE, Fives
from games.bots.strong.search.tables import Plays, Tables
from games.engine.cards import OF_SUIT, RANKS

_SINGLE, _PAIR, _TRIPLE, _HIGHEST_SINGLE = range(4)
_FIRST_FIVE = 4 * len(RANKS)
_PASS = _FIRST_FIVE + PLANNED + SPARE
OPTIONS = _PASS + 1

# By how many cards are asked for, the options of the ranks that may answer.
_FITTING = OF_SUIT["D"] * np.array([15, 1 << _SINGLE | 1 << _HIGHEST_SINGLE, 1 << _PAIR, 1 << _TRIPLE, 0, 0])


class Decisions:
    def __init__(self, tables: Tables, fives: Fives) -> None:
        self.tables, self.held, self.asked = tables, tables.hands[0], tables.asked_of(0)
        self.loose = self.held ^ sum(tables.planned_by(0, fives))
        self.fives = Fives(*(rows.take(tables.splits[0], axis=0) for rows in fives))
        self.whole = (self.fives.cards & ~self.held[:, None] == 0) * self.fives.powers
        """The power of each five that is still whole."""
        self.to_beat = tables.power * (self.asked > 0)
        self.answers = self.held & np.where(self.asked > 0, above(tables.power), -1)

    def options(self) -> Ints:
        """The legal ones."""
        answers, seconds = self.answers, self.held ^ lowest_of_each_rank(self.held)
        sets = (
            ranks_in(answers) << _SINGLE
            | ranks_in(answers & seconds) << _PAIR
            | ranks_in(answers & (seconds ^ lowest_of_each_rank(seconds))) << _TRIPLE
            | ranks_in(highest(answers) & ~lowest_of_each_rank(answers)) << _HIGHEST_SINGLE
        )
        fives = (self.whole > self.to_beat[:, None]) @ (1 << np.arange(_FIRST_FIVE, _PASS))
        options: Ints = sets & _FITTING[self.asked] | fives * (self.asked % LONG == 0) | (self.asked > 0) * (1 << _PASS)
        return options

    def plays(self, chosen: Ints) -> Plays:
        """The cards of an option at each table, sparing the split's fives where the rank has others."""
        kind, of_rank = chosen & 3, self.held & 15 << (chosen & ~3)
        size = kind % _HIGHEST_SINGLE + 1
        cards = np.where(kind == _HIGHEST_SINGLE, highest(of_rank), self._cheapest(of_rank & self.answers))
        for count in (2, 3):
            cards |= self._cheapest(of_rank ^ cards) * (size >= count)
        power = height(cards)
        at = np.flatnonzero((chosen >= _FIRST_FIVE) & (chosen < _PASS))
        cards[at], power[at] = (rows[at, chosen[at] - _FIRST_FIVE] for rows in self.fives)
        return Plays(cards, power)

    def _cheapest(self, cards: Ints) -> Ints:
        return lowest(first_of(cards & self.loose, cards))
