"""Deals of the unseen cards, each as likely as the rivals' passes and plays make it.

Every move is evidence about each rank of the mover's hand, taken alone, so deals can be drawn exactly, rank by rank.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple, cast

import numpy as np

from games.bots.strong.arrays import Array, Ints
from games.bots.strong.catalogue import LONG
from games.bots.strong.search.fives import Fives, power_of
from games.engine.big_two.state import SEATS
from games.engine.cards import CARD, OF_RANK, RANKS, Cards, each
from games.engine.moves import Combination
from games.engine.views import SeatView

# How much less likely a move is, as a logarithm, for each rank or five with which the mover could have done otherwise.
_KEPT_AN_ANSWER, _KEPT_A_TWO = 2.2, 1.6
_KEPT_A_LOWER_ANSWER, _KEPT_A_LOWER_LEAD, _KEPT_A_BETTER_BLOCK = 1.0, 1.4, 0.6
_BROKE_A_SET, _LED_A_SINGLE_BEFORE_A_LOW_SET, _LED_BEFORE_A_FIVE = 1.6, 1.0, 1.2

_SHIFTS = 4 * np.arange(len(RANKS))
_HOLDINGS = np.arange(16) << _SHIFTS[:, None]
"""For each rank, every set of its cards."""


class _Evidence(NamedTuple):
    rival: int
    """0 for the next seat."""
    top: Combination | None
    played: Combination | None
    since: Cards
    """What the rival has played from this turn on."""
    blocking: bool


class Beliefs:
    def __init__(self, view: SeatView) -> None:
        self.unseen = view.unseen
        self.counts = [view.counts[(cast(int, view.seat) + step) % SEATS] for step in range(1, SEATS)]
        self.turns = list(_turns(view))

    def deal(self, rng: np.random.Generator, count: int) -> Ints:
        """A row for each rival, and a column for each deal."""
        surprise = np.zeros((SEATS - 1, *_HOLDINGS.shape))
        for turn in self.turns:
            surprise[turn.rival] += _surprise(turn)
        # ways[rank][a, b] weighs the deals of the lower ranks that give the first two rivals a and b cards.
        # An index below zero wraps round to the margin, which stays empty.
        first, second, _ = self.counts
        a, b = np.ogrid[: first + 1, : second + 1]
        ways = np.zeros((len(RANKS) + 1, first + 5, second + 5))
        ways[0, 0, 0] = 1
        steps = []
        for rank, shift in enumerate(_SHIFTS.tolist()):
            shares, sizes = _shares(self.unseen >> shift & 15)
            weights = np.exp(-surprise[np.arange(SEATS - 1)[:, None], rank, shares].sum(axis=0))
            running = (ways[rank][a[..., None] - sizes[0], b[..., None] - sizes[1]] * weights).cumsum(axis=2)
            ways[rank + 1, a, b] = running[..., -1]
            steps.append((shares << shift, sizes, running))
        hands = np.zeros((SEATS - 1, count), np.int64)
        room = np.array([[first], [second]]).repeat(count, axis=1)
        for cards, sizes, running in reversed(steps):
            totals = running[room[0], room[1]]
            drawn = (totals > rng.random((count, 1)) * totals[:, -1:]).argmax(axis=1)
            hands |= cards[:, drawn]
            room -= sizes[:2, drawn]
        return hands

    def weigh(self, fives: Fives) -> Array:
        """How likely each deal is, once the fives that the rivals would have kept back are counted."""
        powers = fives.powers.reshape(SEATS - 1, -1, fives.powers.shape[1])
        refused, unled = np.zeros((2, *powers.shape[:2]), bool)
        for rival, top, played, _, _ in self.turns:
            if top and not played and top.cards.bit_count() == LONG:
                refused[rival] |= powers[rival].max(axis=1) > power_of(top)
            elif played and not top and played.cards.bit_count() < LONG:
                unled[rival] = powers[rival, :, 0] > 0
        weights: Array = np.exp(-(_KEPT_AN_ANSWER * refused + _LED_BEFORE_A_FIVE * unled).sum(axis=0))
        return weights


def _turns(view: SeatView) -> Iterator[_Evidence]:
    since = [sum(move.cards for mover, move in view.moves if mover == seat) for seat in range(SEATS)]
    top, owner = None, None
    for seat, move in view.moves:
        played = view.ranking.classify(move.cards) if move.cards else None
        if seat != view.seat:
            blocking = any(
                view.counts[other] + since[other].bit_count() == 1 for other in range(SEATS) if other != seat
            )
            rival = (seat - cast(int, view.seat)) % SEATS - 1
            yield _Evidence(rival, None if seat == owner else top, played, since[seat], blocking)
        if played:
            top, owner = played, seat
            since[seat] ^= move.cards


def _surprise(turn: _Evidence) -> Array | float:
    """For each of `_HOLDINGS`, how unlikely the turn is if the rival holds it now."""
    _, top, played, since, blocking = turn
    size = cast(Combination, top or played).cards.bit_count()
    if size == LONG:
        return 0.0
    then = _HOLDINGS | since & _HOLDINGS[:, -1:]
    sizes = np.bitwise_count(then)
    answers = (sizes >= size) & (then >= 2 * top.key_card if top else True)
    surprise: Array
    if not played:
        surprise = answers * np.where(then & OF_RANK["2"], _KEPT_A_TWO, _KEPT_AN_ANSWER)
    elif blocking and size == 1:
        surprise = (2 * played.key_card <= _HOLDINGS) * _KEPT_A_BETTER_BLOCK
    else:
        lower = answers & (sizes == size) & (then < played.key_card)
        broken = (then & played.cards != 0) & (sizes > size)
        surprise = lower * (_KEPT_A_LOWER_ANSWER if top else _KEPT_A_LOWER_LEAD) + broken * _BROKE_A_SET
        if size == 1 and not top:
            surprise += ((sizes > 1) & (then < CARD["TD"])) * _LED_A_SINGLE_BEFORE_A_LOW_SET
    return surprise


@cache
def _shares(cards: Cards) -> tuple[Ints, Ints]:
    """A column for each way to share some cards among the rivals, and how many each gets."""
    singles, rivals = each(cards), range(SEATS - 1)
    shares = np.array(
        [
            [sum(card for card, owner in zip(singles, owners, strict=True) if owner == rival) for rival in rivals]
            for owners in product(rivals, repeat=len(singles))
        ]
    ).T
    return shares, np.bitwise_count(shares).astype(np.int64)
