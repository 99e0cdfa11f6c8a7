"""Deals that a seat can't tell from the real one."""

import random
from collections.abc import Iterator

from games.engine.cards import Cards, each
from games.engine.errors import IllegalMove
from games.engine.records import Record
from games.engine.red_ten import RED_TEN
from games.engine.red_ten.rules import LEADING_CARD
from games.engine.views import SeatView

# A guess can break a rule that an earlier move kept, such as `last_card_guard`.
TRIES_A_GUESS = 6

_FIRST_PLAYER_WAS_DEALT = {RED_TEN: LEADING_CARD}


def guess_records(view: SeatView, rng: random.Random, count: int) -> Iterator[Record]:
    """The hand so far with its hidden cards dealt again, `count` times, or fewer where few deals fit the moves."""
    known = _known_cards(view)
    share = view.game.deck.bit_count() // view.game.seats
    hidden = each(view.game.deck & ~sum(known))
    for _ in range(count * TRIES_A_GUESS):
        rng.shuffle(hidden)
        pile = iter(hidden)
        deal = tuple(cards + sum(next(pile) for _ in range(share - cards.bit_count())) for cards in known)
        record = Record(view.game, view.rules, deal, view.leader, view.moves)
        if _fits(record, view):
            yield record
            count -= 1
            if not count:
                return


def _known_cards(view: SeatView) -> list[Cards]:
    known = [shown | (view.cards if seat == view.seat else 0) for seat, shown in enumerate(view.shown)]
    for seat, move in view.moves:
        known[seat] |= move.cards
    if not view.sealed:
        first_player = next((seat for seat, move in view.moves if move.cards), view.waiting[0])
        known[first_player] |= _FIRST_PLAYER_WAS_DEALT.get(view.game, 0)
    return known


def _fits(record: Record, view: SeatView) -> bool:
    try:
        state = record.replay()
    except IllegalMove:
        return False
    return view.seat in state.waiting and state.shown == view.shown
