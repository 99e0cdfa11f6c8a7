"""What the page's script must know to run my hand and its buttons. It knows no rule of its own."""

from typing import Any

from games.bots import best_split
from games.engine.cards import OF_SUIT, each, name
from games.engine.errors import Refusal
from games.engine.moves import PASS, Combination, Kind
from games.engine.views import SeatView
from games.texts import in_order, play_name, refusal_detail


def controls_of(hand: SeatView) -> dict[str, Any]:
    groups = best_split(hand)
    must_play = any(move.cards for move in hand.legal_moves) and PASS not in hand.legal_moves
    obstacle = Refusal.MUST_PLAY_HIGHEST if hand.to_beat else Refusal.MUST_LEAD
    return {
        "actions": sorted({move.action.value for move in hand.legal_moves}),
        "plays": _plays(hand, groups),
        "answering": hand.to_beat is not None,
        "no_pass": refusal_detail(obstacle, hand, PASS) if must_play else "",
        "guarded": must_play and obstacle is Refusal.MUST_PLAY_HIGHEST,
        "layouts": {
            "rank": [in_order(hand.ranking, hand.cards)],
            "suit": _by_suit(hand),
            "combination": [in_order(hand.ranking, group) for group in groups],
        },
    }


def _plays(hand: SeatView, groups: list[int]) -> list[dict[str, Any]]:
    """The legal plays as hints come: those that break no group first, then from the weakest."""

    def preference(play: Combination) -> tuple[bool, bool, int, int, int]:
        size = 0 if hand.to_beat else -play.cards.bit_count()
        return play.cards != hand.cards, play.cards not in groups, size, list(Kind).index(play.kind), play.strength

    legal = (hand.ranking.classify(move.cards) for move in hand.legal_moves if move.cards)
    plays, hinted = [], set()
    for play in sorted(filter(None, legal), key=preference):
        worth = (play.kind, play.cards.bit_count(), play.strength)
        cards = in_order(hand.ranking, play.cards)
        plays.append({"cards": cards, "name": play_name(play), "hint": worth not in hinted})
        hinted.add(worth)
    return plays


def _by_suit(hand: SeatView) -> list[list[str]]:
    suits = [in_order(hand.ranking, hand.cards & suit) for suit in OF_SUIT.values()]
    jokers = [name(card) for card in each(hand.cards & ~sum(OF_SUIT.values()))]
    return [cards for cards in (*suits, jokers) if cards]
