"""Rounds of playing and learning."""

from collections import deque

import numpy as np

from games.bots.evaluator.networks import Layers, Networks
from games.bots.simulator.arrays import Array, Floats
from games.bots.simulator.catalogue import Catalogue, catalogue_for
from games.bots.training.learner import Learner
from games.bots.training.recipes import Recipe
from games.bots.training.self_play import Lessons, SelfPlay
from games.engine.game import Game

# Listing a new set of house rules takes as long as playing some hundreds of hands.
_ROUNDS_BETWEEN_NEW_RULES = 10


class _Indifferent(Layers):
    """It plays at random, which shows how many features there are and the spread of each."""

    def __call__(self, inputs: Array, added: Floats | None = None) -> Floats:
        return np.zeros((1, inputs.shape[1]), np.float32)


class Trainer:
    def __init__(self, game: Game, recipe: Recipe) -> None:
        self.game, self.recipe, self.rng = game, recipe, np.random.default_rng(recipe.seed)
        self._random_rules: deque[Catalogue] = deque([self._draw_rules()], recipe.random_rules)
        self.learner = Learner(recipe, self._play(Networks(*[_Indifferent([])] * 4)))

    def train_round(self, number: int) -> dict[str, float]:
        if not number % _ROUNDS_BETWEEN_NEW_RULES:
            self._random_rules.append(self._draw_rules())
        lessons = self._play(self.learner.networks())
        return self.learner.learn(lessons, number / self.recipe.rounds, self.rng)

    def _play(self, networks: Networks) -> Lessons:
        presets = [catalogue_for(self.game, rules) for rules in self.game.presets.values()]
        pools = [catalogue_for(self.game, {})], presets or self._random_rules, self._random_rules
        self_play = SelfPlay(networks, self.recipe, self.rng)
        for pool, hands in zip(pools, self.recipe.hands, strict=True):
            self_play.play_hands(pool[self.rng.integers(len(pool))], hands)
        return self_play.lessons()

    def _draw_rules(self) -> Catalogue:
        rules = {name: values[int(self.rng.integers(len(values)))] for name, values in self.game.options.items()}
        return Catalogue(self.game, self.game.with_defaults(self.game.departures(rules)))
