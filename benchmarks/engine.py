"""Turns a second in random play, dealing included, beside rlcard's Dou Dizhu."""

import random
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks.figures import Figure
from games.engine import GAMES
from games.engine.dealing import random_deal
from games.engine.game import Game

ROUNDS = 10
SECONDS_A_ROUND = 0.4


def measure() -> Iterator[Figure]:
    rng = random.Random(1)
    players = {name: partial(_play_ours, game, rng) for name, game in GAMES.items()} | {"rlcard": _rlcard(rng)}
    turns: Counter[str] = Counter()
    seconds = dict.fromkeys(players, 0.0)
    for _ in range(ROUNDS):
        for name, play_a_hand in players.items():
            started = time.process_time()
            while time.process_time() < started + SECONDS_A_ROUND:
                turns[name] += play_a_hand()
            seconds[name] += time.process_time() - started
    rates = {name: turns[name] / seconds[name] for name in players}
    for name in GAMES:
        detail = f"{rates[name]:,.0f} beside {rates['rlcard']:,.0f}"
        yield Figure(f"{name}: turns a second, beside rlcard", rates[name] / rates["rlcard"], detail, at_least=10)


def _play_ours(game: Game, rng: random.Random) -> int:
    state, turns = game.start({}, random_deal(game, rng), None), 0
    while state.waiting:
        seat = state.waiting[0]
        state = state.apply(seat, rng.choice(state.legal_moves(seat)))
        turns += 1
    return turns


def _rlcard(rng: random.Random) -> Callable[[], int]:
    # Its bare game, without the environment that encodes each state for a network.
    from rlcard.games.doudizhu.game import DoudizhuGame

    game = DoudizhuGame()
    game.np_random.seed(1)

    def play_a_hand() -> int:
        (state, _), turns = game.init_game(), 0
        while not game.is_over():
            state, _ = game.step(rng.choice(state["actions"]))
            turns += 1
        return turns

    return play_a_hand
