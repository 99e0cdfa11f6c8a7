"""What one seat may see of a hand. Nothing else about a hand in play leaves the engine."""

from dataclasses import dataclass
from typing import Any

from games.engine.cards import Cards, names
from games.engine.game import Deal, Game, Ranking, Rules, State
from games.engine.moves import Combination, Move, SeatMove
from games.engine.records import Record


@dataclass(frozen=True)
class SeatView:
    game: Game
    rules: Rules
    leader: int | None
    seat: int | None
    """None for an onlooker, who sees only what all seats see."""
    cards: Cards
    counts: tuple[int, ...]
    shown: Deal
    sides: tuple[str | None, ...]
    sealed: bool
    waiting: tuple[int, ...]
    moves: tuple[SeatMove, ...]
    to_beat: Combination | None
    to_beat_seat: int | None
    legal_moves: tuple[Move, ...]

    @property
    def ranking(self) -> Ranking:
        return self.game.ranking(self.rules)

    @property
    def unseen(self) -> Cards:
        """The cards that are neither mine nor played."""
        return self.game.deck & ~self.cards & ~sum(move.cards for _, move in self.moves)

    def is_teammate(self, other: int | None) -> bool:
        """Whether I can be sure that the other seat is on my team."""
        if self.seat is None or other is None or self.sides[other] is None:
            return False
        return self.sides[other] == self.sides[self.seat]

    def as_json(self) -> dict[str, Any]:
        return {
            "waiting": list(self.waiting),
            "cards": names(self.cards),
            "counts": list(self.counts),
            "shown": [names(cards) for cards in self.shown],
            "sides": list(self.sides),
            "sealed": self.sealed,
            "moves": [move.as_json() for move in self.moves],
            "to_beat": self.to_beat and {"seat": self.to_beat_seat, "cards": names(self.to_beat.cards)},
            "legal_moves": [move.as_json() for move in self.legal_moves],
        }


def seat_view(record: Record, state: State, seat: int | None) -> SeatView:
    """The view of `state`, which `record` leads to. It names what may be seen; all else stays hidden."""
    to_beat = state.top if state.waiting else None
    return SeatView(
        game=record.game,
        rules=record.rules,
        leader=record.leader,
        seat=seat,
        cards=0 if seat is None else state.hands[seat],
        counts=tuple(held.bit_count() for held in state.hands),
        shown=state.shown,
        sides=state.sides_seen_by(seat),
        sealed=state.sealed,
        waiting=state.waiting,
        moves=() if state.sealed else record.moves,
        to_beat=to_beat,
        to_beat_seat=state.top_seat if to_beat else None,
        legal_moves=() if seat is None else tuple(state.legal_moves(seat)),
    )
