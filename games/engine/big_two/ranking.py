"""Big Two's combinations: what a set of cards is, and every one that a hand holds."""

from functools import lru_cache
from itertools import combinations, product

from games.engine.big_two.rules import STRAIGHTS, HouseRules
from games.engine.cards import CARD, OF_RANK, OF_SUIT, RANKS, SUITED, Cards, each, name
from games.engine.game import Rules
from games.engine.moves import SET_KINDS, Combination, Kind, play

SMALL_KINDS = (Kind.SINGLE, Kind.PAIR, Kind.TRIPLE)
FIVE_CARD_KINDS = (Kind.STRAIGHT, Kind.FLUSH, Kind.FULL_HOUSE, Kind.FOUR_OF_A_KIND, Kind.STRAIGHT_FLUSH)
BOMBS = (Kind.FOUR_OF_A_KIND, Kind.STRAIGHT_FLUSH)
KINDS = SMALL_KINDS + FIVE_CARD_KINDS

# Room for every combination in the deck, which has about 20,000.
_REMEMBERED = 2**15


class BigTwoRanking:
    def __init__(self, rules: HouseRules) -> None:
        self.rules = rules
        self.beaten_by = {kind: self._kinds_above(kind) for kind in KINDS}
        self._heights = {
            CARD[rank + suit]: height for height, (rank, suit) in enumerate(product(RANKS, rules.suit_order))
        }
        self._runs = STRAIGHTS[rules.straights]
        self._run_places = {frozenset(run): place for place, run in enumerate(self._runs)}
        self.classify = lru_cache(_REMEMBERED)(self._classify)
        self._sets_of = lru_cache(None)(self._list_sets)

    def height(self, card: Cards) -> int:
        return self._heights[card]

    def highest(self, cards: Cards) -> Cards:
        return max(each(cards), key=self.height)

    def combinations(self, cards: Cards) -> dict[Kind, list[Combination]]:
        found: dict[Kind, list[Combination]] = {kind: [] for kind in KINDS}
        by_rank = {}
        pairs: list[Cards] = []
        triples: list[Cards] = []
        fives: list[Cards] = []
        for rank, of_rank in OF_RANK.items():
            if held := cards & of_rank:
                by_rank[rank], its_pairs, its_triples, sets = self._sets_of(held)
                pairs += its_pairs
                triples += its_triples
                for combination in sets:
                    found[combination.kind].append(combination)
                if held == of_rank:
                    fives += [held | fifth for fifth in each(cards ^ held)]
        fives += [triple | pair for triple in triples for pair in pairs if not triple & pair]
        for run in self._runs:
            if all(map(by_rank.__contains__, run)):
                fives += map(sum, product(*map(by_rank.__getitem__, run)))
        for of_suit in OF_SUIT.values():
            if (suited := cards & of_suit).bit_count() >= 5:
                fives += map(sum, combinations(each(suited), 5))
        for five in map(self.classify, dict.fromkeys(fives)):
            if five:
                found[five.kind].append(five)
        return found

    def _list_sets(self, same_rank: Cards) -> tuple[list[Cards], list[Cards], list[Cards], list[Combination]]:
        singles, pairs, triples = ([sum(s) for s in combinations(each(same_rank), size)] for size in (1, 2, 3))
        return singles, pairs, triples, list(filter(None, map(self.classify, singles + pairs + triples)))

    def _kinds_above(self, kind: Kind) -> tuple[Kind, ...]:
        return tuple(
            higher
            for higher in KINDS[KINDS.index(kind) + 1 :]
            if (self.rules.bombs and higher in BOMBS) or (kind in FIVE_CARD_KINDS and not self.rules.same_kind_only)
        )

    def _classify(self, cards: Cards) -> Combination | None:
        if cards & ~SUITED:
            return None
        size = cards.bit_count()
        ranks = {rank: held for rank, of_rank in OF_RANK.items() if (held := cards & of_rank)}
        if len(ranks) == 1 and size <= (3 if self.rules.triples else 2):
            return self._by_highest_of(cards, cards, SET_KINDS[size])
        if size != 5:
            return None
        if len(ranks) == 2:
            most = max(ranks.values(), key=int.bit_count)
            return self._by_highest_of(most, cards, Kind.FULL_HOUSE if most.bit_count() == 3 else Kind.FOUR_OF_A_KIND)
        highest = self.highest(cards)
        suit = name(highest)[1]
        suited = not cards & ~OF_SUIT[suit]
        if (place := self._run_places.get(frozenset(ranks))) is not None:
            last = ranks[self._runs[place][-1]]
            kind = Kind.STRAIGHT_FLUSH if suited else Kind.STRAIGHT
            return Combination(cards, kind, 4 * place + self.height(last) % 4, last, play(cards))
        if not suited or self.rules.flushes == "none":
            return None
        by_suit = len(self._heights) * self.rules.suit_order.index(suit) if self.rules.flushes == "by_suit" else 0
        return Combination(cards, Kind.FLUSH, by_suit + self.height(highest), highest, play(cards))

    def _by_highest_of(self, deciding: Cards, cards: Cards, kind: Kind) -> Combination:
        # One deck has no two triples of a rank, so the highest card orders them as their rank does.
        key_card = self.highest(deciding)
        return Combination(cards, kind, self.height(key_card), key_card, play(cards))


@lru_cache(16)
def ranking_for(rules: HouseRules) -> BigTwoRanking:
    return BigTwoRanking(rules)


def ranking_of(rules: Rules) -> BigTwoRanking:
    return ranking_for(HouseRules.of(rules))
