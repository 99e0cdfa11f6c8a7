"""The five-card combinations worth playing from each of many hands."""

from typing import NamedTuple

import numpy as np

from games.bots.splits import SPANS, effort_of
from games.bots.strong.arrays import Floats, Ints
from games.bots.strong.catalogue import LONG
from games.bots.strong.hands import reader_for
from games.bots.strong.search.bits import by_set_size, first_of, height, highest, lowest, lowest_of_each_rank, rank_of
from games.engine.big_two import BIG_TWO
from games.engine.big_two.ranking import FIVE_CARD_KINDS
from games.engine.big_two.rules import STRAIGHTS, HouseRules
from games.engine.cards import OF_RANK, OF_SUIT
from games.engine.moves import Combination, Kind

PLANNED = 2
SPARE = 3

_STRAIGHTS = STRAIGHTS[HouseRules.of({}).straights]
_RUNS = np.array([sum(OF_RANK[rank] for rank in run) for run in _STRAIGHTS])
_RUN_ENDS = np.array([OF_RANK[run[-1]] for run in _STRAIGHTS])
_SUITS = np.array(list(OF_SUIT.values()))
_STRAIGHT_FLUSHES = (_RUNS[:, None] & _SUITS).ravel()
"""Weakest first."""
_BY_CARDS = _STRAIGHT_FLUSHES.argsort()
A_KIND = 64
POWERS = A_KIND * (1 + len(FIVE_CARD_KINDS))
_KINDS = [*[Kind.STRAIGHT] * len(_RUNS), *[Kind.FLUSH] * 2, *[Kind.FULL_HOUSE] * 2, Kind.FOUR_OF_A_KIND]
_FLOORS = np.array([A_KIND * (1 + FIVE_CARD_KINDS.index(kind)) for kind in _KINDS])
_SPANS = np.array([SPANS[kind] for kind in _KINDS])


class Fives(NamedTuple):
    """A row for each hand: the `PLANNED` ones of its split, then spares for an answer. Zeros fill the gaps."""

    cards: Ints
    powers: Ints


def power_of(group: Combination) -> int:
    """What an answer must exceed: the height of a set's highest card, or a five's place among all fives."""
    if group.kind in FIVE_CARD_KINDS:
        return A_KIND * (1 + FIVE_CARD_KINDS.index(group.kind)) + group.strength
    return group.key_card.bit_length() - 1


def fives_of(hands: Ints) -> Fives:
    cards, powers, savings = _best(hands, SPARE)
    planned = savings[:, :1] > 0
    more_cards, more_powers, more_savings = _best((hands ^ cards[:, 0]) * planned[:, 0], 1)
    first, second = cards[:, :1] * planned, more_cards * (more_savings > 0)
    cards = np.hstack([first, second, cards * ((cards != first) & (cards != second))])
    return Fives(cards, np.hstack([powers[:, :1], more_powers, powers]) * (cards != 0))


def _best(hands: Ints, count: int) -> tuple[Ints, Ints, Floats]:
    """The cards and powers of the fives that lighten each hand most, and the effort that each saves.

    Of several, one is always the hand's strongest.
    """
    cards, keys = _candidates(hands)
    rows, columns = found = np.nonzero(np.bitwise_count(cards) == LONG)
    heights = height(keys[found])
    low, high = _SPANS[columns].T
    with_five = np.array(effort_of(LONG, low + (high - low) * heights / 51), np.float32)
    without = np.zeros(len(hands), np.float32)
    reader_for(BIG_TWO).add_effort_of_sets(with_five, hands[rows] ^ cards[found])
    reader_for(BIG_TWO).add_effort_of_sets(without, hands)
    savings, powers = np.full(cards.shape, -np.inf, np.float32), np.zeros_like(cards)
    savings[found] = without[rows] - with_five
    plain = _FLOORS[columns] + np.where(columns < len(_RUNS), 4 * columns + heights % 4, heights)
    places = _BY_CARDS[np.searchsorted(_STRAIGHT_FLUSHES, cards[found], sorter=_BY_CARDS) % len(_BY_CARDS)]
    powers[found] = np.where(_STRAIGHT_FLUSHES[places] == cards[found], A_KIND * len(FIVE_CARD_KINDS) + places, plain)
    order = np.argsort(-savings, kind="stable")[:, :count]
    if count > 1:
        strongest = powers.argmax(axis=1)
        order[:, -1] = np.where((order == strongest[:, None]).any(axis=1), order[:, -1], strongest)
    best = np.arange(len(hands))[:, None], order
    return cards[best] * (powers[best] > 0), powers[best], savings[best]


def _candidates(hands: Ints) -> tuple[Ints, Ints]:
    """A try at each of `_KINDS`, which holds if it has five cards, and the cards that decide its strength."""
    singles, pairs, larger = by_set_size(hands)
    straights = lowest_of_each_rank(hands)[:, None] & _RUNS
    suits = hands[:, None] & _SUITS
    longest = suits[np.arange(len(hands)), np.bitwise_count(suits).argmax(axis=1)]
    # One flush sheds the suit's lowest singles, and the other is as high as it can be.
    flushes, tops = np.stack([longest, longest], axis=1), np.stack([0 * longest, highest(longest)], axis=1)
    while len((long := np.nonzero(np.bitwise_count(flushes) > LONG))[0]):
        spare = flushes[long] ^ tops[long]
        flushes[long] ^= highest(first_of(spare & ~singles[long[0]], spare))
    flushes[:, 1] *= flushes[:, 1] != flushes[:, 0]
    fours = larger & rank_of(larger & larger >> 1 & larger >> 2 & larger >> 3 & OF_SUIT["D"])
    triples = larger ^ fours
    low, high, four = (hands & rank_of(card) for card in (lowest(triples), highest(triples), lowest(fours)))
    pair, high = hands & rank_of(lowest(pairs)), high * (high != low)
    fillers = np.stack([pair, first_of(pair, low ^ highest(low)), lowest(first_of(singles, hands ^ fours))], axis=1)
    sets = np.stack([low, high, four], axis=1)
    return np.hstack([straights, flushes, sets | fillers]), np.hstack([straights & _RUN_ENDS, flushes, sets])
