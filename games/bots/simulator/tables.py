"""Many hands in play at once, under one set of house rules."""

from abc import ABC, abstractmethod
from copy import copy
from typing import NamedTuple, Self

import numpy as np

from games.bots.simulator.arrays import Array, CardSets, Indexes, Runs
from games.bots.simulator.card_sets import count, share_out
from games.bots.simulator.catalogue import PASS, SINGLE, Catalogue
from games.bots.simulator.repertoire import Repertoire

# What a seat's moves have let on, as sets of cards. The first two have a row for each shape of play.
DECLINED = 0
"""Higher than a play that it passed on."""
SKIPPED = 4
"""High enough to play, and no higher than what it did play."""
PLAYED_ALONE, PLAYED_TOGETHER = 8, 9
RELENTED = 10
"""Played after it had declined to."""
YIELDED, OVERTOOK = 11, 12
"""Declined, and played, against a seat that everyone knew to be red."""
CLUES = 13


class Options(NamedTuple):
    """Each table's legal moves."""

    runs: Runs
    moves: Indexes

    def take(self, tables: Indexes) -> "Options":
        runs, places = self.runs.take(tables)
        return Options(runs, self.moves[places])


class Tables(ABC):
    """Every array that is an attribute has a column for each table, and a row for each seat where that applies."""

    def __init__(self, catalogue: Catalogue, deals: CardSets, leader: int | None) -> None:
        """The deals are in the engine's bits. Cards that are left out of them are hidden until `redeal`."""
        self.catalogue = catalogue
        self.seats, tables = deals.shape
        self.number = np.arange(tables)  # Stays with a table as others finish.
        self.hands = catalogue.translate(deals)
        self.styles = np.zeros(deals.shape, np.intp)
        # The rest is public.
        self.counts = np.full(deals.shape, catalogue.share, np.uint8)
        self.unplayed = np.full(tables, catalogue.deck)
        self.known = np.zeros(deals.shape, np.int64)
        self.clues = np.zeros((CLUES, *deals.shape), np.int64)
        self.seat, self.top_seat = np.zeros((2, tables), np.intp)
        self.top = np.full(tables, PASS, np.intp)
        self.passed = np.zeros(deals.shape, bool)

    def __len__(self) -> int:
        return len(self.number)

    def take(self, tables: Indexes) -> Self:
        taken = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, np.ndarray):
                setattr(taken, name, value.take(tables, axis=-1))
        return taken

    def places(self, seats: Indexes) -> Indexes:
        """Where these seats are in a flattened array by seat."""
        return seats * len(self) + np.arange(len(self))

    def turn_order(self) -> Indexes:
        """The places of all seats, from the one to move."""
        return self.places((self.seat + np.arange(self.seats)[:, None]) % self.seats)

    def list_moves(self) -> None:
        """Needed after a deal. Doing it again later keeps the lists short and the plans fresh."""
        hands, listed = np.unique(self.hands, return_inverse=True)
        self.repertoire = Repertoire(self.catalogue, hands)
        self.listed: Indexes = listed.reshape(self.hands.shape)  # Each hand's place in the repertoire.

    def options(self) -> Options:
        mover = self.places(self.seat)
        runs, places = self.repertoire.runs.take(self.listed.take(mover))
        moves, hands = self.repertoire.moves[places], self.hands.take(mover)
        held = np.flatnonzero(self.catalogue.cards[moves] & (~hands).repeat(runs.lengths) == 0)
        moves, owners = moves[held], runs.owners[held]
        legal = np.flatnonzero(self.catalogue.may_follow(self.top[owners], moves) & self._permits(owners, moves, hands))
        return Options(Runs.of(np.bincount(owners[legal])), moves[legal])

    def apply(self, moves: Indexes) -> None:
        catalogue, mover = self.catalogue, self.places(self.seat)
        cards = catalogue.cards[moves]
        plays = cards != 0
        self._note_clues(mover, moves, cards)
        self.hands.put(mover, catalogue.remove(self.hands.take(mover), cards))
        self.known.put(mover, catalogue.remove(self.known.take(mover), cards))
        self.counts.put(mover, self.counts.take(mover) - catalogue.size[moves])
        self.unplayed = catalogue.remove(self.unplayed, cards)
        self.passed.put(mover, ~plays)
        self.top, self.top_seat = np.where(plays, moves, self.top), np.where(plays, self.seat, self.top_seat)
        round_ends = self._move_on(mover, moves)
        self.top[round_ends] = PASS
        self.passed &= ~round_ends

    def redeal(self, rng: np.random.Generator, kept: CardSets | int = 0) -> None:
        """Deals again every card whose place the seat to move doesn't know, except those that are kept."""
        known, mover = self.catalogue.tidy(self.known | self.hands & kept), self.places(self.seat)
        known.put(mover, self.hands.take(mover))
        pool = self.unplayed
        for cards in known:
            rest = self.catalogue.remove(pool, cards)
            cards[:], pool = pool ^ rest, rest
        self.hands = self.catalogue.tidy(known | share_out(pool, self.counts - count(known), rng))

    def possible(self) -> Array:
        """Whether the cards, as dealt again, fit what the rules have made known."""
        return ~self.finished()

    def _following(self, seats: Indexes, eligible: Array) -> Indexes:
        """The first eligible seat after each, which may be itself."""
        steps = (np.arange(self.seats, dtype=np.int8)[:, None] + (self.seats - 1 - seats).astype(np.int8)) % self.seats
        following: Indexes = (seats + 1 + np.where(eligible, steps, self.seats).min(axis=0)) % self.seats
        return following

    def _note_clues(self, mover: Indexes, moves: Indexes, cards: CardSets) -> None:
        catalogue, clues, row = self.catalogue, self.clues.reshape(-1), self.hands.size
        plays, on_red = cards != 0, self.known_reds().take(self.places(self.top_seat)) & (self.top != PASS)
        shape = catalogue.shape[np.where(plays, moves, self.top)]
        passed_over = catalogue.above[self.top] & ~(catalogue.above[moves] * plays)
        clues[RELENTED * row + mover] |= cards & clues[(DECLINED + shape) * row + mover]
        clues[np.where(plays, SKIPPED + shape, np.where(on_red, YIELDED, DECLINED + shape)) * row + mover] |= (
            passed_over
        )
        clues[np.where(shape == SINGLE, PLAYED_ALONE, PLAYED_TOGETHER) * row + mover] |= cards
        clues[OVERTOOK * row + mover] |= cards * on_red

    @abstractmethod
    def _permits(self, tables: Indexes, moves: Indexes, hands: CardSets) -> Array:
        """Whether the game allows each move, which the mover holds. `hands` has every table's mover's."""

    @abstractmethod
    def _move_on(self, mover: Indexes, moves: Indexes) -> Array:
        """Gives the turn to the next seat, and says where a round ends."""

    @abstractmethod
    def finished(self) -> Array: ...

    @abstractmethod
    def scores(self) -> Array:
        """By seat. Every table must have finished."""

    @abstractmethod
    def known_reds(self) -> Array:
        """The seats that everyone knows to be red."""

    @abstractmethod
    def sides(self) -> tuple[Array, Array]:
        """The seats that the one to move knows to be on its team, and those that it knows not to be."""

    @abstractmethod
    def marks(self) -> tuple[Array, Array]:
        """What else the game keeps of each seat: what all can see, and what only that seat can."""
