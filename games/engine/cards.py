"""Cards as bits. A set of cards is an int, and one card is a set of one.

Bit `4 * rank + suit` is a suited card, by its places in RANKS and SUITS; the jokers follow.
"""

import unicodedata
from collections.abc import Iterable
from typing import TypeAlias

from games.engine.errors import Malformed, quoted

Cards: TypeAlias = int

RANKS = "3456789TJQKA2"
SUITS = "DCHS"
NAMES = (*(rank + suit for rank in RANKS for suit in SUITS), "LJ", "BJ")
CARD: dict[str, Cards] = {name: 1 << place for place, name in enumerate(NAMES)}
OF_RANK: dict[str, Cards] = {rank: sum(CARD[rank + suit] for suit in SUITS) for rank in RANKS}
OF_SUIT: dict[str, Cards] = {suit: sum(CARD[rank + suit] for rank in RANKS) for suit in SUITS}
SUITED: Cards = sum(OF_SUIT.values())
JOKERS: Cards = CARD["LJ"] | CARD["BJ"]

# Stands for the second copy of a card that was named twice. No deck has it, so no seat holds it.
SECOND_COPY: Cards = 1 << len(NAMES)

_SUIT_SPELLINGS = {
    "D": ("D", "♦", "♢", "方块", "方塊", "方片", "階磚"),
    "C": ("C", "♣", "♧", "梅花", "草花"),
    "H": ("H", "♥", "♡", "❤", "红桃", "紅桃", "红心", "紅心"),
    "S": ("S", "♠", "♤", "黑桃", "葵扇"),
}
_SPELLINGS: dict[str, Cards] = {
    **{
        spelling: CARD[rank + suit]
        for rank in RANKS
        for suit, signs in _SUIT_SPELLINGS.items()
        for sign in signs
        for spelling in (rank + sign, sign + rank)
    },
    **dict.fromkeys(("LJ", "小王", "小鬼"), CARD["LJ"]),
    **dict.fromkeys(("BJ", "大王", "大鬼"), CARD["BJ"]),
}
# Spaces, zero-width marks, and the variation selectors that turn a suit into an emoji.
_UNSEEN_CATEGORIES = frozenset({"Zs", "Cf", "Mn"})


def read_card(word: object) -> Cards:
    """One card, spelt as people type it: `TH`, `10h`, `♥10`, `１０Ｈ`, `红桃10`, `大王`."""
    if isinstance(word, str):
        letters = unicodedata.normalize("NFKC", word).strip().upper()
        visible = "".join(c for c in letters if unicodedata.category(c) not in _UNSEEN_CATEGORIES)
        if card := _SPELLINGS.get(visible.replace("10", "T")):
            return card
    raise Malformed(f"{quoted(word)} is not a card")


def read_cards(words: object) -> Cards:
    if not isinstance(words, list | tuple):
        raise Malformed(f"cards must be a list, not {quoted(words)}")
    cards = 0
    for word in words:
        card = read_card(word)
        cards |= SECOND_COPY if cards & card else card
    return cards


def from_names(card_names: Iterable[str]) -> Cards:
    """The inverse of `names`, for cards that the product itself wrote."""
    return sum(CARD[name] for name in card_names)


def each(cards: Cards) -> list[Cards]:
    """The single cards of a set, lowest bit first."""
    singles = []
    while cards:
        lowest = cards & -cards
        singles.append(lowest)
        cards ^= lowest
    return singles


def name(card: Cards) -> str:
    return NAMES[card.bit_length() - 1]


def names(cards: Cards) -> list[str]:
    return [name(card) for card in each(cards & ~SECOND_COPY)]
