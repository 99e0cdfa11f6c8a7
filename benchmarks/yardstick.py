"""A sensible club player, for the default rules: the fixed opponent that the bots' strength is measured against.

`choose(view)` takes a table's REST view and returns one of its legal moves. It rates a hand by its best split into
combinations, where a low one is a burden and a high one an asset, and makes the move that leaves the lightest hand.
It fights harder when a rival is nearly out, and spares a known teammate. It counts no cards, and never reveals.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import combinations
from typing import Any

RANKS = "3456789TJQKA2"
RUNS = {frozenset(("A2" + RANKS)[i : i + 5]) for i in range(10)}
RED_TENS = {"TH", "TD"}

# By a combination's size: its burden at the lowest rank, and how far that falls by the highest.
BURDEN = {1: (1.0, 1.5), 2: (1.0, 1.4), 3: (0.8, 1.0), 4: (0.6, 0.8), 5: (0.4, 0.5)}
# What each card shed is worth besides: in Big Two every card left costs points.
HASTE = {"big_two": 2.0, "red_ten": 0.0}
# How much heavier a hand may get before a pass is the better move.
PATIENCE = 0.3


def choose(view: dict[str, Any]) -> dict[str, Any]:
    hand, game = view["hand"], view["game"]
    plays = [frozenset(m["cards"]) for m in hand["legal_moves"] if m["action"] == "play"]
    if not plays:
        return dict(next(m for m in hand["legal_moves"] if m["action"] != "reveal"))
    held = frozenset(hand["cards"])
    friends = teammates(hand, view["seat"]) if game == "red_ten" else {view["seat"]}
    nearest = min((n for seat, n in enumerate(hand["counts"]) if n and seat not in friends), default=99)
    burden = rate(held, game)

    def left(play: frozenset[str]) -> float:
        if play == held:
            return -99
        gift = 3 - 2 * height(min(play), game) if nearest == len(play) == 1 else 0
        return burden(held - play) - HASTE[game] * len(play) + gift

    best = min(plays, key=lambda play: (left(play), sorted(play)))
    worthwhile = nearest <= 2 or left(best) < burden(held) + PATIENCE
    if hand["to_beat"] and best != held and (hand["to_beat"]["seat"] in friends or not worthwhile):
        return {"action": "pass"}
    return {"action": "play", "cards": sorted(best)}


@cache
def height(card: str, game: str) -> float:
    """From 0, the lowest card, to 1."""
    if game == "big_two":
        return (4 * RANKS.index(card[0]) + "DCHS".index(card[1])) / 51
    return (({"TH": 13, "TD": 13, "LJ": 14, "BJ": 15}.get(card) or RANKS.index(card[0])) - 1) / 14


def is_combination(cards: tuple[str, ...], game: str) -> bool:
    if game == "red_ten":
        return len({height(card, game) for card in cards}) == 1
    faces = frozenset(card[0] for card in cards)
    if len(cards) == 5:
        return len(faces) == 2 or faces in RUNS or len({card[1] for card in cards}) == 1
    return len(cards) < 4 and len(faces) == 1


@lru_cache(256)
def rate(held: frozenset[str], game: str) -> Callable[[frozenset[str]], float]:
    """A function from any part of `held` to the burden of its best split."""
    costs = {
        frozenset(cards): base - fall * (sum(height(card, game) for card in cards) / size) ** 3
        for size, (base, fall) in BURDEN.items()
        for cards in combinations(sorted(held), size)
        if is_combination(cards, game)
    }

    @cache
    def burden(cards: frozenset[str]) -> float:
        first = min(cards, default=None)
        return min((cost + burden(cards - c) for c, cost in costs.items() if first in c and c <= cards), default=0)

    return burden


def teammates(hand: dict[str, Any], me: int) -> set[int]:
    """The seats that are sure to be on my team, mine included."""
    owners = {card: seat for seat, cards in enumerate(hand["shown"]) for card in cards}
    owners |= {card: move["seat"] for move in hand["moves"] for card in move.get("cards", ())}
    owners |= dict.fromkeys(hand["cards"], me)
    reds = {owners[card] for card in RED_TENS if card in owners}
    if me in reds:
        return reds
    return set(range(5)) - reds if owners.keys() >= RED_TENS else {me}
