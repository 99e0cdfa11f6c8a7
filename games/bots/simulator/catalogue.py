"""Every move of a game under some house rules, numbered, with what the engine says of each."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

import numpy as np

from games.bots.simulator.arrays import Array, CardSets, Indexes, stack
from games.bots.simulator.card_sets import CHUNK_BITS, CHUNKS, LEVEL_BITS, WHOLE_LEVEL, chunks, count, lowered
from games.bots.splits import Scale
from games.bots.stakes import stake_of
from games.engine.cards import OF_RANK, Cards, each
from games.engine.climbing import beats
from games.engine.game import Game, Ranking, Rules, RuleValue
from games.engine.moves import Action, Combination, Kind, Move

# The moves without cards. As the play to beat, the first means a lead, and the second that the reveal is open.
PASS, REVEAL = 0, 1
# A move's shape. A long one has cards of several levels.
SINGLE, PAIR, SET, LONG = range(4)
EFFORT_UNIT = 100
_MOST_LEVELS = 15


class Catalogue:
    def __init__(self, game: Game, rules: Rules) -> None:
        self.game, self.rules, self.stake = game, rules, stake_of(game, rules)
        self.share = game.deck.bit_count() // game.seats
        self.rule_flags = np.array(
            [rules[name] == value for name, values in game.options.items() for value in values[1:]], np.uint8
        )
        ranking = game.ranking(rules)
        self._lay_out(ranking)
        listed = [play for play in self._combinations(ranking) if play.cards.bit_count() <= self.share]
        distinct, firsts = np.unique(self.translate(np.array([play.cards for play in listed])), return_index=True)
        plays = [listed[first] for first in firsts]
        self.cards: CardSets = np.concatenate([[0, 0], distinct])
        self._describe(ranking, plays)
        self._compare(ranking, plays)
        self._set_efforts = self._list_set_efforts()
        self._fitting = self._list_fitting()

    def translate(self, cards: Array | Cards) -> CardSets:
        """From the engine's bits to the simulator's."""
        held = np.atleast_1d(cards).astype(np.int64)[..., None] & self._engine_bits != 0
        return self.tidy(held @ self._bits)

    def tidy(self, cards: CardSets) -> CardSets:
        return cards if self._suits_count else lowered(cards)

    def remove(self, hands: CardSets, cards: CardSets) -> CardSets:
        return self.tidy(hands & ~cards)

    def numbers(self, moves: Sequence[Move]) -> Indexes:
        """Moves that differ only in suits that don't count have the same one."""
        cards = self.translate(np.array([move.cards for move in moves]))
        reveals = np.array([move.action is Action.REVEAL for move in moves], bool)
        return np.where(reveals, REVEAL, self.cards.searchsorted(cards))

    def may_follow(self, tops: Indexes, moves: Indexes) -> Array:
        follows: Array = self._follows.take(self._class[tops] * len(self._follows) + self._class[moves])
        return follows

    def within(self, hands: CardSets) -> tuple[Indexes, Indexes]:
        """Every move that each hand has the cards for, as the hand's place and the move."""
        fitting = self._fitting[0][hands & WHOLE_LEVEL]
        for level in range(1, len(self.levels)):
            fitting &= self._fitting[level][hands >> LEVEL_BITS * level & WHOLE_LEVEL]
        words = np.flatnonzero(fitting != 0)
        bits = np.flatnonzero(np.unpackbits(fitting.ravel()[words].view(np.uint8)).view(bool))
        return np.divmod(64 * words[bits >> 6] + (bits & 63), 64 * fitting.shape[1])

    def effort_in_sets(self, hands: CardSets) -> Array:
        """What each hand takes to shed without a long play."""
        parts = chunks(hands).reshape(*hands.shape, len(self._set_efforts))
        effort: Array = self._set_efforts[0].take(parts[..., 0])
        for chunk in range(1, len(self._set_efforts)):
            effort += self._set_efforts[chunk].take(parts[..., chunk])
        return effort

    def _lay_out(self, ranking: Ranking) -> None:
        cards = sorted(each(self.game.deck), key=ranking.height)
        self._equals = [list(equals) for _, equals in groupby(cards, ranking.height)]
        self._suits_count = len(self._equals) > _MOST_LEVELS
        floors = np.arange(len(self._equals) + 1, dtype=np.int64) * (1 if self._suits_count else LEVEL_BITS)
        places = [floor + n for floor, equals in zip(floors, self._equals, strict=False) for n in range(len(equals))]
        self._engine_bits, self._bits = np.array(cards, np.int64), 1 << np.array(places, np.int64)
        self.deck = self._bits.sum()
        self.levels: CardSets = WHOLE_LEVEL << np.arange(0, floors[-1], LEVEL_BITS, dtype=np.int64)
        # For each height, and one more, the cards of at least that height.
        self.from_height: CardSets = self.deck >> floors << floors

    def _combinations(self, ranking: Ranking) -> Iterator[Combination]:
        """At least one of each sort. No long play has more than two cards that are alike."""
        for cards in (sum(card for equals in self._equals for card in equals[:2]), *OF_RANK.values()):
            for of_kind in ranking.combinations(cards & self.game.deck).values():
                yield from of_kind

    def _describe(self, ranking: Ranking, plays: list[Combination]) -> None:
        scale, kinds = Scale(ranking, self.game.deck), list(ranking.beaten_by)
        self.size = count(self.cards)
        is_long = (self.cards & self.levels[:, None] != 0).sum(axis=0) > 1
        self.shape: Indexes = np.where(is_long, LONG, self.size.clip(1, 3) - 1).astype(np.intp)
        self.standing: Array = np.array([0, 0, *map(scale.standing, plays)], np.float32)
        self.effort: Array = np.rint(EFFORT_UNIT * np.array([0, 0, *map(scale.effort, plays)])).astype(np.int16)
        # The cards that are higher than the one that it is compared by.
        self.above: CardSets = self.from_height[[0, -1, *(ranking.height(play.key_card) + 1 for play in plays)]]
        kind = np.array([-2, -1, *(kinds.index(play.kind) for play in plays)])
        is_bomb = np.isin(kind, [kinds.index(bomb) for bomb in ranking.beaten_by[Kind.SINGLE]])
        # What the networks are told of each move.
        self.facts = stack(kind == np.arange(-2, len(kinds))[:, None], is_bomb, self.size, 200 * self.standing)

    def _compare(self, ranking: Ranking, plays: list[Combination]) -> None:
        keys = [(play.kind, play.cards.bit_count(), play.strength) for play in plays]
        samples = dict(zip(keys, plays, strict=True))
        classes = {key: number for number, key in enumerate(samples, REVEAL + 1)}
        self._class = np.array([PASS, REVEAL, *map(classes.get, keys)])
        self._follows = np.array(
            [
                [False, False, *[True] * len(samples)],
                [True, True, *[False] * len(samples)],
                *([True, False, *(beats(ranking, play, top) for play in samples.values())] for top in samples.values()),
            ]
        )

    def _list_set_efforts(self) -> Array:
        efforts = dict(zip(self.cards[self.shape != LONG].tolist(), self.effort[self.shape != LONG], strict=True))
        tidied = self.tidy(np.arange(WHOLE_LEVEL + 1, dtype=np.int64)).tolist()
        tables = np.zeros((64 // CHUNK_BITS, len(CHUNKS)), np.int16)
        for shift in range(0, LEVEL_BITS * len(self.levels), LEVEL_BITS):
            least = np.zeros(WHOLE_LEVEL + 1, np.int16)
            for level, held in enumerate(tidied[1:], 1):
                parts = [part for part in range(1, held + 1) if not part & ~held and part << shift in efforts]
                least[level] = min(efforts[part << shift] + least[tidied[held ^ part]] for part in parts)
            tables[shift // CHUNK_BITS] += least[CHUNKS >> shift % CHUNK_BITS & WHOLE_LEVEL]
        return tables

    def _list_fitting(self) -> list[Array]:
        """For each level and each holding of it, a bit for every move that needs no more of that level."""
        holdings = np.arange(WHOLE_LEVEL + 1)[:, None]
        padding = ((0, 0), (0, -len(self.cards) % 64))
        needs = (self.cards >> LEVEL_BITS * level & WHOLE_LEVEL for level in range(len(self.levels)))
        return [np.packbits(np.pad(need & ~holdings == 0, padding), axis=1).view(np.uint64) for need in needs]


def catalogue_for(game: Game, rules: Rules) -> Catalogue:
    return _catalogue(game, tuple(game.departures(rules).items()))


@lru_cache(16)
def _catalogue(game: Game, departures: tuple[tuple[str, RuleValue], ...]) -> Catalogue:
    return Catalogue(game, game.with_defaults(dict(departures)))
