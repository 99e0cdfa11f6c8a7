"""Hands played by the networks as they stand, and what there is to learn from them."""

from typing import NamedTuple

import numpy as np

from games.bots.evaluator import features
from games.bots.evaluator.networks import Networks
from games.bots.evaluator.rollouts import Rollouts
from games.bots.evaluator.styles import draw_styles
from games.bots.simulator import deal
from games.bots.simulator.arrays import Array, Bytes, Floats, Indexes
from games.bots.simulator.catalogue import REVEAL, Catalogue
from games.bots.simulator.tables import Options, Tables
from games.bots.training.recipes import Recipe

_SHARE_GUESSED = 0.05
_SHARE_WITH_A_LEADER = 0.5


class Lessons(NamedTuple):
    """Each has a row for a sample."""

    situations: Bytes
    """Of each choice that the policy made. So are the next four."""
    lengths: Indexes
    chosen: Indexes
    log_chances: Floats
    advantages: Floats
    options: Bytes
    """Of each legal move at those choices."""
    open_tables: Bytes
    """Of each choice of any seat."""
    returns: Floats
    holdings: Bytes
    """Of a real deal and then its decoys, by seat."""
    possible: Array


class _Step(NamedTuple):
    numbers: Indexes
    order: Indexes
    prospects: Floats
    by_network: Array


class SelfPlay(Rollouts):
    def __init__(self, networks: Networks, recipe: Recipe, rng: np.random.Generator) -> None:
        super().__init__(networks)
        self.recipe, self.rng = recipe, rng
        self._steps: list[_Step] = []
        self._kept: dict[str, list[Array]] = {name: [] for name in Lessons._fields}

    def play_hands(self, catalogue: Catalogue, hands: int) -> None:
        leader = 0 if self.rng.random() < _SHARE_WITH_A_LEADER else None
        tables = deal(catalogue, (0,) * catalogue.game.seats, leader, hands, self.rng)
        tables.styles = draw_styles(tables, self.rng)
        tables.list_moves()
        self._steps = []
        self._work_out_returns(self.play(tables))

    def lessons(self) -> Lessons:
        return Lessons(*map(np.concatenate, self._kept.values()))

    def merits(self, tables: Tables, options: Options, choices: features.Choices, styled: Array) -> Floats:
        open_tables = features.open_tables(tables)
        self._steps.append(
            _Step(tables.number, tables.turn_order(), self.networks.prospects(tables, open_tables), ~styled)
        )
        self._keep(open_tables=open_tables.T)
        if tables.top[0] != REVEAL and (self.rng.random() < _SHARE_GUESSED or not self._kept["holdings"]):
            self._add_decoys(tables)
        return super().merits(tables, options, choices, styled)

    def prefer(self, choices: features.Choices, options: Options) -> Floats:
        """Gumbel noise makes the greatest a draw by the policy's chances."""
        runs, preferences = options.runs, super().prefer(choices, options)
        noisy = preferences + self.rng.gumbel(size=len(preferences))
        chosen = runs.argmax(noisy)
        self._keep(
            situations=choices.situations.T,
            options=choices.options.T,
            lengths=runs.lengths,
            chosen=chosen - runs.starts,
            log_chances=preferences[chosen] - np.logaddexp.reduceat(preferences, runs.starts),
        )
        return noisy

    def _add_decoys(self, tables: Tables) -> None:
        deals = self.recipe.decoys + 1
        guesses = tables.take(np.arange(len(tables)).repeat(deals))
        guesses.redeal(self.rng)
        guesses.styles = draw_styles(guesses, self.rng)
        guesses.hands[:, ::deals], guesses.styles[:, ::deals] = tables.hands, tables.styles
        holdings = features.holdings(guesses).T
        self._keep(
            holdings=holdings.reshape(-1, deals, *holdings.shape[1:]), possible=guesses.possible().reshape(-1, deals)
        )

    def _work_out_returns(self, following: Floats) -> None:
        """Backwards from the scores."""
        decay, returns, advantages = self.recipe.trace_decay, [], []
        for numbers, order, prospects, by_network in reversed(self._steps):
            ahead = following[:, numbers]
            following[:, numbers] = decay * ahead + (1 - decay) * prospects
            returns.append(ahead.take(order).T.astype(np.float32))
            advantages.append((ahead - prospects).take(order[0])[by_network].astype(np.float32))
        self._keep(returns=np.concatenate(returns[::-1]), advantages=np.concatenate(advantages[::-1]))

    def _keep(self, **samples: Array) -> None:
        for name, rows in samples.items():
            self._kept[name].append(np.ascontiguousarray(rows))
