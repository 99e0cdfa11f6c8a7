from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.engine.cards import Cards, each, name
from games.engine.game import Ranking
from games.engine.moves import Combination, Kind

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
    Kind.TRIPLE: _("a set of three %(rank)ss"),
    Kind.QUAD: _("a set of four %(rank)ss"),
    Kind.STRAIGHT: _("a straight with the %(card)s"),
    Kind.FLUSH: _("a flush up to the %(card)s"),
    Kind.FULL_HOUSE: _("a full house of %(rank)ss"),
    Kind.FOUR_OF_A_KIND: _("four of a kind in %(rank)ss"),
    Kind.STRAIGHT_FLUSH: _("a straight flush with the %(card)s"),
    Kind.DOUBLE_RED_TEN: _("the double red ten"),
    Kind.DOUBLE_JOKER: _("the double joker"),
}


def card_name(card: Cards) -> str:
    written = name(card)
    return str(_JOKERS[written]) if written in _JOKERS else _rank(card) + _SIGNS[written[1]]


def card_list(cards: Cards) -> str:
    return " ".join(map(card_name, each(cards)))


def in_order(ranking: Ranking, cards: Cards) -> list[str]:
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
    rank = _rank(combination.key_card)
    return {"card": card_name(combination.key_card), "rank": str(_COURTS.get(rank, rank))}


def _rank(card: Cards) -> str:
    return name(card)[0].replace("T", "10")
