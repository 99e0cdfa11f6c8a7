"""What everyone's plays and passes so far give away."""

from array import array
from copy import copy
from typing import Self

from games.bots.strong.catalogue import Catalogue
from games.engine.moves import Action, Move

# The columns of a seat's row. Those from LAST_PLAY on are the first of four, by a play's size: 1, 2, 3, more.
COUNT, FIRST_OUT, HAS_PASSED, PASSES, LAST_RAISE = range(5)
LAST_PLAY, LAST_LEAD, WEAKEST_REFUSED, LAST_REFUSED = range(5, 21, 4)
# Then two for each other seat, in turn order: how often this one let its plays stand, and how often it beat them.
ATTITUDES = 21

_TALLY = 0.25
_EVER = 0.25
"""Added to a standing, so that the weakest play differs from none."""


class History:
    def __init__(self, catalogue: Catalogue) -> None:
        game = catalogue.game
        self.standing = catalogue.standing
        self.seats = game.seats
        self.width = ATTITUDES + 2 * (game.seats - 1)
        self.rows = array("f", [game.deck.bit_count() // game.seats, *[0] * (self.width - 1)] * game.seats)
        self.unplayed = game.deck
        self.last_seat = -1
        self.last_size = 0
        self.last_standing = 0.0

    def copy(self) -> Self:
        twin = copy(self)
        twin.rows = copy(self.rows)
        return twin

    def note(self, seat: int, move: Move) -> None:
        if move.action is Action.PASS:
            self._note_pass(seat)
        elif move.action is Action.PLAY:
            self._note_play(seat, move)

    def _note_pass(self, seat: int) -> None:
        rows, row = self.rows, seat * self.width
        rows[row + HAS_PASSED] = 1
        rows[row + PASSES] += _TALLY
        rows[self._attitude(seat)] += _TALLY
        weakness = 1 + _EVER - self.last_standing
        rows[row + LAST_REFUSED + self.last_size] = weakness
        if weakness > rows[row + WEAKEST_REFUSED + self.last_size]:
            rows[row + WEAKEST_REFUSED + self.last_size] = weakness

    def _note_play(self, seat: int, move: Move) -> None:
        rows, row, width = self.rows, seat * self.width, self.width
        count, standing = move.cards.bit_count(), self.standing(move.cards)
        size = min(count, 4) - 1
        if self.last_seat in (-1, seat) or not rows[self.last_seat * width + COUNT]:
            rows[row + LAST_LEAD + size] = standing + _EVER
            for flag in range(HAS_PASSED, len(rows), width):
                rows[flag] = 0
        else:
            rows[row + HAS_PASSED] = 0
            rows[row + LAST_RAISE] = standing - self.last_standing
            rows[self._attitude(seat) + 1] += _TALLY
        rows[row + LAST_PLAY + size] = standing + _EVER
        rows[row + COUNT] -= count
        if not rows[row + COUNT] and not any(rows[FIRST_OUT::width]):
            rows[row + FIRST_OUT] = 1
        self.unplayed ^= move.cards
        self.last_seat, self.last_size, self.last_standing = seat, size, standing

    def _attitude(self, seat: int) -> int:
        return seat * self.width + ATTITUDES + 2 * ((self.last_seat - seat) % self.seats - 1)
