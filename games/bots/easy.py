"""Plays its lowest whenever it can, and never reveals."""

from games.engine.cards import each
from games.engine.moves import READY, Kind, Move
from games.engine.views import SeatView

_KINDS = list(Kind)


def choose(view: SeatView, seed: int) -> Move:
    if view.sealed:
        return READY
    ranking = view.ranking
    plays = [play for move in view.legal_moves if (play := ranking.classify(move.cards))]
    if view.to_beat is None:
        return min(plays, key=lambda play: (min(map(ranking.height, each(play.cards))), -play.cards.bit_count())).move
    return min(plays, key=lambda play: (_KINDS.index(play.kind), play.strength)).move
