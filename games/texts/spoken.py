"""Cards in whole words. A screen reader may skip a suit's sign, or call a heart black."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.engine.cards import CARD
from games.texts.cards import card_name

_SUITS = {
    "D": _("%(rank)s of diamonds"),
    "C": _("%(rank)s of clubs"),
    "H": _("%(rank)s of hearts"),
    "S": _("%(rank)s of spades"),
}
_RANKS = {
    "T": "10",
    "J": pgettext_lazy("rank", "jack"),
    "Q": pgettext_lazy("rank", "queen"),
    "K": pgettext_lazy("rank", "king"),
    "A": pgettext_lazy("rank", "ace"),
}


def spoken_card(name: str) -> str:
    rank, suit = name[0], name[1]
    return _SUITS[suit] % {"rank": _RANKS.get(rank, rank)} if suit in _SUITS else card_name(CARD[name])
