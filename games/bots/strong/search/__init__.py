"""Judges a few Big Two moves by playing each out on the same guesses at the hidden cards."""

from collections.abc import Sequence
from typing import cast

import numpy as np

from games.bots.strong.arrays import Array, Floats
from games.bots.strong.search.beliefs import Beliefs
from games.bots.strong.search.fives import Fives, fives_of, power_of
from games.bots.strong.search.playouts import Tables, play_out
from games.engine.big_two import BIG_TWO
from games.engine.big_two.rules import HouseRules
from games.engine.big_two.state import SEATS
from games.engine.moves import Combination, Move
from games.engine.views import SeatView

DEALS = 2000
MOST_CANDIDATES = 5
WIDEST_GAP = 9
"""How far below its best the network may score a move that is still tried."""
TRUST = 0.25
"""The points that one unit of the network's score is worth."""


def knows_the_rules(view: SeatView) -> bool:
    return view.game is BIG_TWO and HouseRules.of(view.rules) == HouseRules.of({})


def best_move(view: SeatView, moves: Sequence[Move], network_scores: Floats, seed: int) -> Move:
    liked = np.argsort(-network_scores, kind="stable")[:MOST_CANDIDATES]
    liked = liked[network_scores[liked] > network_scores.max() - WIDEST_GAP]
    candidates: list[Move] = [moves[place] for place in liked.tolist()]
    if len(candidates) == 1:
        return candidates[0]
    return candidates[int((mean_scores(view, candidates, seed) + TRUST * network_scores[liked]).argmax())]


def mean_scores(view: SeatView, moves: Sequence[Move], seed: int) -> Array:
    beliefs = Beliefs(view)
    rivals = beliefs.deal(np.random.default_rng(abs(seed)), DEALS)
    mine = np.array([view.cards ^ move.cards for move in moves])
    every_hand = np.concatenate([mine, rivals.ravel()])
    fives = fives_of(every_hand)

    # A table for each move and deal.
    rival_rows = len(moves) + np.arange(rivals.size).reshape(rivals.shape)
    splits = np.vstack([np.arange(len(moves)).repeat(DEALS), np.tile(rival_rows, len(moves))])
    size, power, owner = np.array([_top_after(view, move) for move in moves]).T.repeat(DEALS, axis=1)
    scores = play_out(Tables(every_hand[splits], splits, size, power, owner), fives)
    weights = beliefs.weigh(Fives(*(rows[len(moves) :] for rows in fives)))
    means: Array = (scores.reshape(len(moves), DEALS) * weights).sum(axis=1)
    return means


def _top_after(view: SeatView, move: Move) -> tuple[int, int, int]:
    """The size, power and owner of the play that the next seat faces."""
    top = cast(Combination, view.ranking.classify(move.cards) if move.cards else view.to_beat)
    owner = 0 if move.cards else (cast(int, view.to_beat_seat) - cast(int, view.seat)) % SEATS
    return top.cards.bit_count(), power_of(top), owner
