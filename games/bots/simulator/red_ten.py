"""Red Ten's reveal, turn order and scoring, in arrays. A deal with four tens in one hand is played like any other."""

import numpy as np

from games.bots.simulator.arrays import Array, Bytes, CardSets, Indexes
from games.bots.simulator.card_sets import count
from games.bots.simulator.catalogue import REVEAL, Catalogue
from games.bots.simulator.tables import Tables
from games.engine.red_ten.rules import LEADING_CARD, RED_TENS, HouseRules


class RedTenTables(Tables):
    def __init__(self, catalogue: Catalogue, deals: CardSets, leader: int | None) -> None:
        super().__init__(catalogue, deals, leader)
        self.rules = HouseRules.of(catalogue.rules)
        self.red_tens = int(catalogue.translate(RED_TENS)[0])
        self.top[:] = REVEAL
        self.first_player = (deals & LEADING_CARD).argmax(axis=0)
        self.revealed, self.out_first = np.zeros((2, *deals.shape), bool)
        self.red_tens_played = np.zeros(deals.shape, np.uint8)

    def finished(self) -> Array:
        reds, holding = self._dealt() > 0, self.counts > 0
        return ~np.logical_and((reds & holding).any(axis=0), (~reds & holding).any(axis=0))

    def possible(self) -> Array:
        possible: Array = super().possible() & ~(self.revealed & (self._dealt() != self._public())).any(axis=0)
        return possible

    def scores(self) -> Array:
        reds, holding = self._dealt() > 0, self.counts > 0
        red_count, reds_out = reds.sum(axis=0), ~(reds & holding).any(axis=0)
        drawn = reds_out != (reds & self.out_first).any(axis=0)
        stake = np.where(reds_out & (red_count == 1), 6, 2 * holding.sum(axis=0)) * (1 + self.revealed.any(axis=0))
        black = np.where(reds_out, -stake, stake) * ~drawn
        scores: Array = np.where(reds, -black * (self.seats - red_count) // red_count, black)
        return scores

    def known_reds(self) -> Array:
        return self._public() > 0

    def sides(self) -> tuple[Array, Array]:
        mine = self.seat == np.arange(self.seats)[:, None]
        seen = np.where(mine, self._dealt(), self._public())
        reds = seen > 0
        blacks = ~reds & (mine | (self.counts == 0) | (seen.sum(axis=0) == RED_TENS.bit_count()))
        i_am_red = (reds & mine).any(axis=0)
        return np.where(i_am_red, reds, blacks), np.where(i_am_red, blacks, reds)

    def marks(self) -> tuple[Array, Array]:
        dealt, shown = self._dealt(), self.revealed & (self.top != REVEAL)
        public = np.stack([self._public(), count(self.known), shown, self.out_first])
        return public, np.stack([dealt > 0, dealt > 1, self.revealed])

    def _dealt(self) -> Bytes:
        """How many red tens each seat began with."""
        return self.red_tens_played + count(self.hands & self.red_tens)

    def _public(self) -> Bytes:
        return self.red_tens_played + count(self.known)

    def _permits(self, tables: Indexes, moves: Indexes, hands: CardSets) -> Array:
        permitted: Array = (moves != REVEAL) | (hands & self.red_tens != 0)[tables]
        return permitted

    def _move_on(self, mover: Indexes, moves: Indexes) -> Array:
        self.red_tens_played.reshape(-1)[mover] += count(self.catalogue.cards[moves] & self.red_tens)
        holding, on_top = self.counts > 0, self.top_seat == np.arange(self.seats)[:, None]
        self.out_first |= ~holding & ~self.out_first.any(axis=0)
        public = self._public()
        teams_are_known = public.sum(axis=0) == RED_TENS.bit_count()
        following = self._following(self.seat, holding | on_top)
        round_ends: Array = following == self.top_seat
        if self.rules.partner_lead == "at_once":
            round_ends |= ~holding.take(mover) & teams_are_known
        heirs = ~teams_are_known | ((public > 0) == (on_top & (public > 0)).any(axis=0))
        leader = self._following((self.top_seat - 1) % self.seats, holding & heirs)
        self.seat = np.where(round_ends, leader, following)

        if (asking := self.top == REVEAL).any():
            self.revealed.reshape(-1)[mover] |= moves == REVEAL
            answered = asking & self.passed.all(axis=0)
            self.known |= (self.hands & self.red_tens) * (self.revealed & answered)
            self.seat = np.where(answered, self.first_player, np.where(asking, following, self.seat))
            return np.where(asking, answered, round_ends)
        return round_ends
