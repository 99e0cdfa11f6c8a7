"""Plays the move that a network, trained by self-play, scores highest."""

from games.bots.strong.features import encode
from games.bots.strong.network import policy_for
from games.bots.strong.position import position_of
from games.engine.moves import Move
from games.engine.views import SeatView


def choose(view: SeatView, seed: int) -> Move:
    position = position_of(view)
    encoded = encode([position])
    scores = policy_for(view.game).scores(encoded.situations, encoded.moves, encoded.runs)
    return position.moves[int(scores.argmax())]
