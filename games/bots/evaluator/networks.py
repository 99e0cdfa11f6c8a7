"""A game's networks, run by NumPy, and the file that keeps them."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np

from games.bots.evaluator import features
from games.bots.simulator.arrays import Array, Floats
from games.bots.simulator.tables import Options, Tables
from games.engine.game import Game

WEIGHTS = Path(__file__).with_name("weights")


class Layers(NamedTuple):
    """Linear layers with a rectifier between each two. The last column of each matrix is its bias."""

    matrices: list[Floats]

    def __call__(self, inputs: Array, added: Floats | None = None) -> Floats:
        """From a column of inputs to a column of outputs. `added` joins the first layer's sums."""
        values: Floats = inputs.astype(np.float32)
        for depth, matrix in enumerate(self.matrices):
            values = matrix[:, :-1] @ (np.maximum(values, 0, out=values) if depth else values)
            values += matrix[:, -1:]
            if added is not None and not depth:
                values += added
        return values


@dataclass(frozen=True)
class Networks:
    situation: Layers
    """Runs once for a decision, and feeds the first layer of `policy`."""
    policy: Layers
    critic: Layers
    belief: Layers

    def preferences(self, choices: features.Choices, options: Options) -> Floats:
        """The logarithm of each move's odds of being chosen."""
        preferences: Floats = self.policy(
            choices.options, self.situation(choices.situations).take(options.runs.owners, 1)
        )[0]
        return preferences

    def prospects(self, tables: Tables, open_tables: Array) -> Floats:
        """The score that each seat can expect, in stakes. The seat to move must have a choice."""
        prospects = np.empty(tables.hands.shape, np.float32)
        prospects.put(tables.turn_order(), self.critic(open_tables))
        return prospects

    def plausibility(self, tables: Tables) -> Floats:
        """The logarithm of how likely the other seats' moves were, had they these cards and styles."""
        holdings = features.holdings(tables)
        by_seat = self.belief(holdings.reshape(len(holdings), -1)).reshape(-1, len(tables))
        return np.where(tables.possible(), by_seat.sum(axis=0), -np.inf)

    def save(self, path: Path, recipe: dict[str, Any]) -> None:
        arrays = {f"{name}_{n}": matrix for name, part in vars(self).items() for n, matrix in enumerate(part.matrices)}
        np.savez(path, allow_pickle=False, features=features.VERSION, recipe=json.dumps(recipe), **arrays)

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as saved:
            if saved["features"] != features.VERSION:
                raise ValueError(f"{path} is for features {saved['features']}, not {features.VERSION}: train it again")
            parts = {
                part: [saved[name] for name in sorted(saved) if name.startswith(part)] for part in cls.__match_args__
            }
        return cls(**{part: Layers(matrices) for part, matrices in parts.items()})


def weights_path(game: Game, folder: Path = WEIGHTS) -> Path:
    return folder / f"{game.name}.npz"


@cache
def networks_for(game: Game) -> Networks:
    return Networks.load(weights_path(game))
