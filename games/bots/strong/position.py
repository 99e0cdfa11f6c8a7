"""One seat's decision, holding nothing that the seat may not see."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from games.bots.strong.arrays import Ints
from games.bots.strong.catalogue import Catalogue, catalogue_for
from games.bots.strong.history import History
from games.engine.cards import Cards
from games.engine.game import Deal
from games.engine.moves import Move
from games.engine.views import SeatView


class Position(NamedTuple):
    catalogue: Catalogue
    history: History
    seat: int
    cards: Cards
    plans: Ints
    shown: Deal
    sides: tuple[str | None, ...]
    sealed: bool
    to_beat: Cards
    moves: list[Move]


def distinct(catalogue: Catalogue, moves: Sequence[Move]) -> list[Move]:
    """One of each set of moves that come to the same thing."""
    return list(dict(zip(map(catalogue.shape, moves), moves, strict=True)).values())


def position_of(view: SeatView) -> Position:
    catalogue = catalogue_for(view.game, view.rules)
    history = History(catalogue)
    for seat, move in view.moves:
        history.note(seat, move)
    return Position(
        catalogue=catalogue,
        history=history,
        seat=cast(int, view.seat),
        cards=view.cards,
        plans=catalogue.plans(view.cards),
        shown=view.shown,
        sides=view.sides,
        sealed=view.sealed,
        to_beat=view.to_beat.cards if view.to_beat else 0,
        moves=distinct(catalogue, view.legal_moves),
    )
