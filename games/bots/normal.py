"""Plans its hand, blocks a rival who is nearly out, and spares a known teammate."""

from games.bots.splits import Planner
from games.engine.moves import PASS, READY, Combination, Move
from games.engine.views import SeatView

NEARLY_OUT = 2


def choose(view: SeatView, seed: int) -> Move:
    if view.sealed:
        return READY
    planner = Planner(view)
    plays = [planner.groups[move.cards] for move in view.legal_moves if move.cards]
    rivals = [
        count for seat, count in enumerate(view.counts) if count and seat != view.seat and not view.is_teammate(seat)
    ]

    def harm(play: Combination) -> float:
        size, standing = play.cards.bit_count(), planner.scale.standing(play)
        lets_a_rival_out = 3 * (1 - standing) if size in rivals and size <= NEARLY_OUT else 0
        return planner.effort(view.cards ^ play.cards) - 0.3 * size + lets_a_rival_out

    best = min(plays, key=lambda play: (play.cards != view.cards, harm(play)))
    if best.cards == view.cards or PASS not in view.legal_moves:
        return best.move
    return PASS if view.is_teammate(view.to_beat_seat) else best.move
