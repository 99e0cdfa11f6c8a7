from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.engine.cards import Cards, each, name, names
from games.engine.game import Ranking
from games.engine.moves import RUN_KINDS, Combination, Kind

_JOKERS = {"LJ": _("Little joker"), "BJ": _("Big joker")}
# The selector after each sign keeps a phone from drawing it as an emoji.
_SIGNS = {"D": "♦\ufe0e", "C": "♣\ufe0e", "H": "♥\ufe0e", "S": "♠\ufe0e"}
_COURTS = {
    "J": pgettext_lazy("rank in a play's name", "jack"),
    "Q": pgettext_lazy("rank in a play's name", "queen"),
    "K": pgettext_lazy("rank in a play's name", "king"),
    "A": pgettext_lazy("rank in a play's name", "ace"),
}
_PLAYS = {
    Kind.SINGLE: _("Single %(card)s"),
    Kind.PAIR: _("Pair of %(rank)ss"),
    Kind.RUN: _("Run, %(lowest)s to %(rank)s"),
    Kind.RUN_OF_PAIRS: _("Run of pairs, %(lowest)s to %(rank)s"),
    Kind.TRIPLE: _("Three %(rank)ss"),
    Kind.QUAD: _("Four %(rank)ss"),
    Kind.STRAIGHT: _("Straight, %(card)s"),
    Kind.FLUSH: _("Flush, %(card)s high"),
    Kind.FULL_HOUSE: _("Full house, %(rank)ss"),
    Kind.FOUR_OF_A_KIND: _("Four of a kind, %(rank)ss"),
    Kind.STRAIGHT_FLUSH: _("Straight flush, %(card)s"),
    Kind.DOUBLE_RED_TEN: _("Double red ten"),
    Kind.DOUBLE_JOKER: _("Double joker"),
}
_PLAYS_IN_A_SENTENCE = {
    Kind.SINGLE: _("the %(card)s"),
    Kind.PAIR: _("a pair of %(rank)ss"),
    Kind.RUN: _("a run from %(lowest)s to %(rank)s"),
    Kind.RUN_OF_PAIRS: _("a run of pairs from %(lowest)s to %(rank)s"),
    Kind.TRIPLE: _("a set of three %(rank)ss"),
    Kind.QUAD: _("a set of four %(rank)ss"),
    Kind.STRAIGHT: _("a straight up to the %(card)s"),
    Kind.FLUSH: _("a flush up to the %(card)s"),
    Kind.FULL_HOUSE: _("a full house of %(rank)ss"),
    Kind.FOUR_OF_A_KIND: _("four of a kind in %(rank)ss"),
    Kind.STRAIGHT_FLUSH: _("a straight flush up to the %(card)s"),
    Kind.DOUBLE_RED_TEN: _("the double red ten"),
    Kind.DOUBLE_JOKER: _("the double joker"),
}


def card_name(card: Cards) -> str:
    written = name(card)
    return str(_JOKERS[written]) if written in _JOKERS else _rank(card) + _SIGNS[written[1]]


def card_list(cards: Cards) -> str:
    return " ".join(map(card_name, each(cards)))


def in_order(ranking: Ranking, cards: Cards) -> list[str]:
    if (combination := ranking.classify(cards)) and combination.kind in RUN_KINDS:
        return names(cards)  # A red ten keeps its place in a run.
    return [name(card) for card in sorted(each(cards), key=ranking.height)]


def play_name(combination: Combination) -> str:
    """As a label: "Full house, 9s"."""
    if name(combination.key_card) in _JOKERS and combination.kind is Kind.SINGLE:
        return card_name(combination.key_card)
    return _PLAYS[combination.kind] % _parts(combination)


def combination_name(ranking: Ranking, cards: Cards) -> str:
    """Empty if the cards make no combination."""
    combination = ranking.classify(cards)
    return play_name(combination) if combination else ""


def play_phrase(combination: Combination) -> str:
    """Within a sentence: "a full house of 9s"."""
    return _PLAYS_IN_A_SENTENCE[combination.kind] % _parts(combination)


def _parts(combination: Combination) -> dict[str, str]:
    key_card, lowest = combination.key_card, each(combination.cards)[0]
    return {"card": card_name(key_card), "rank": _rank_name(key_card), "lowest": _rank_name(lowest)}


def _rank_name(card: Cards) -> str:
    return str(_COURTS.get(_rank(card), _rank(card)))


def _rank(card: Cards) -> str:
    return name(card)[0].replace("T", "10")
