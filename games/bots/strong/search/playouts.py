"""Thousands of Big Two hands played to the end at once."""

from typing import NamedTuple

import numpy as np

from games.bots.strong.arrays import Ints
from games.bots.strong.catalogue import LONG
from games.bots.strong.search.bits import above, by_set_size, first_of, highest
from games.bots.strong.search.fives import PLANNED, Fives
from games.bots.strong.search.habits import CAREFUL, EAGER, Turn
from games.engine.big_two.rules import HouseRules
from games.engine.big_two.scoring import penalty
from games.engine.big_two.state import SEATS

_RULES = HouseRules.of({})
# By whether the hand has the highest card, and by its size.
_PENALTIES = np.array(
    [
        [penalty(_RULES, (1 << size) - 1 >> top | top * _RULES.highest_card).total for size in range(14)]
        for top in (0, 1)
    ]
)


class Tables(NamedTuple):
    """Each array's last axis is the tables. Seats count from the one that searches."""

    hands: Ints
    splits: Ints
    """For each seat, its row in the `Fives`."""
    size: Ints
    """Of the last play."""
    power: Ints
    owner: Ints


def play_out(tables: Tables, fives: Fives) -> Ints:
    """Seat 0's score at each table, where seat 1 is to move."""
    scores, playing = np.zeros_like(tables.size), np.arange(len(tables.size))
    seat = 0
    while True:
        if (over := tables.hands[seat] == 0).any():
            scores[playing[over]] = _score(tables.hands[:, over])
            if not len(going := np.flatnonzero(~over)):
                return scores
            playing, tables = playing[going], Tables(*(array.take(going, axis=-1) for array in tables))
        seat = (seat + 1) % SEATS
        cards, power = choose_plays(tables, fives, seat)
        tables.hands[seat] ^= cards
        played = np.flatnonzero(cards)
        tables.size[played] = np.bitwise_count(cards[played])
        tables.power[played] = power[played]
        tables.owner[played] = seat


def _score(hands: Ints) -> Ints:
    penalties = _PENALTIES[np.sign(hands & _RULES.highest_card), np.bitwise_count(hands)]
    scores: Ints = penalties.sum(axis=0) - SEATS * penalties[0]
    return scores


def choose_plays(tables: Tables, fives: Fives, seat: int) -> tuple[Ints, Ints]:
    """The seat's cards at each table, or none for a pass, and their power."""
    held, split = tables.hands[seat], tables.splits[seat]
    a, b, c = (tables.hands[(seat + step) % SEATS] for step in range(1, SEATS))
    first, second = (five * (five & held == five) for five in (fives.cards[:, n].take(split) for n in range(PLANNED)))
    five, loose, rivals = first_of(first, second), held ^ first ^ second, a | b | c
    following = np.bitwise_count(a)
    nearest = np.minimum(following, np.minimum(np.bitwise_count(b), np.bitwise_count(c)))

    size = tables.size * (tables.owner != seat)
    cards = np.zeros_like(held)
    for asked, habit in enumerate(EAGER if seat else CAREFUL):
        if len(at := np.flatnonzero(size == asked)):
            masters, higher = above(highest(rivals[at])), above(tables.power[at])
            cards[at] = habit(
                Turn(held[at], five[at], *by_set_size(loose[at]), masters, higher, following[at], nearest[at])
            )
    power = highest(cards)
    if len(at := np.flatnonzero((size == LONG) | (size == 0) & (five != 0))):
        options, powers = fives.cards[split[at]], fives.powers[split[at]]
        usable = (options & ~held[at, None] == 0) & (powers > (tables.power[at] * (size[at] == LONG))[:, None])
        chosen = np.arange(len(at)), usable.argmax(axis=1)
        cards[at], power[at] = options[chosen] * usable[chosen], powers[chosen]
    return cards, power
