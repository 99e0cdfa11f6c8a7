"""Big Two's turn order and scoring, in arrays."""

from functools import lru_cache

import numpy as np

from games.bots.simulator.arrays import Array, CardSets, Indexes
from games.bots.simulator.catalogue import PASS, Catalogue
from games.bots.simulator.tables import Tables
from games.engine.big_two.rules import HouseRules
from games.engine.big_two.scoring import penalty_for

_OPENING_CARD = 1  # The lowest, in any order of suits.


class BigTwoTables(Tables):
    def __init__(self, catalogue: Catalogue, deals: CardSets, leader: int | None) -> None:
        super().__init__(catalogue, deals, leader)
        self.rules = HouseRules.of(catalogue.rules)
        self.needs_opener = leader is None
        self.seat[:] = (self.hands & _OPENING_CARD).argmax(axis=0) if leader is None else leader

    def finished(self) -> Array:
        finished: Array = self.counts.min(axis=0) == 0
        return finished

    def scores(self) -> Array:
        totals = _penalties(self.rules, self.catalogue.share)
        penalties: Array = totals[np.sign(self.hands & self.catalogue.from_height[-2]), self.counts]
        pot: Array = penalties.sum(axis=0)
        return pot - self.seats * penalties if self.rules.settles_pairwise else np.where(penalties, -penalties, pot)

    def known_reds(self) -> Array:
        return np.zeros_like(self.passed)

    def sides(self) -> tuple[Array, Array]:
        mine = self.seat == np.arange(self.seats)[:, None]
        return mine, ~mine

    def marks(self) -> tuple[Array, Array]:
        nothing = np.zeros((0, *self.counts.shape), np.uint8)
        return nothing, nothing

    def _permits(self, tables: Indexes, moves: Indexes, hands: CardSets) -> Array:
        catalogue, permitted = self.catalogue, np.ones(len(moves), bool)
        if self.needs_opener and (openers := self.unplayed & _OPENING_CARD).any():
            permitted &= openers[tables] & ~catalogue.cards[moves] == 0
        if self.rules.last_card_guard:
            guarding = self.counts.take(self.places((self.seat + 1) % self.seats)) == 1
            single = np.where(moves == PASS, self.top[tables], moves)
            permitted &= ~(
                guarding[tables] & (catalogue.size[single] == 1) & (hands[tables] & catalogue.above[single] != 0)
            )
        return permitted

    def _move_on(self, mover: Indexes, moves: Indexes) -> Array:
        if self.rules.pass_locks_out:
            self.seat = self._following(self.seat, ~self.passed)
        else:
            self.seat = (self.seat + 1) % self.seats
        round_ends: Array = self.seat == self.top_seat
        return round_ends


@lru_cache
def _penalties(rules: HouseRules, share: int) -> Array:
    """Without and with the highest card, by the cards left."""
    return np.array([[penalty_for(rules, left, caught).total for left in range(share + 1)] for caught in (False, True)])
