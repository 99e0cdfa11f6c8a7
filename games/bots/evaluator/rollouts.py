"""Playing simulated hands on, with each seat in its own style."""

from itertools import count

import numpy as np

from games.bots.evaluator import features
from games.bots.evaluator.networks import Networks
from games.bots.evaluator.styles import NETWORK, likings
from games.bots.simulator.arrays import Array, Floats, Indexes
from games.bots.simulator.tables import Options, Tables

_MOVES_BETWEEN_LISTINGS = 20


class Rollouts:
    def __init__(self, networks: Networks) -> None:
        self.networks = networks

    def play(self, tables: Tables, horizon: int | None = None) -> Floats:
        """Each seat's score, in stakes. After `horizon` moves the critic estimates it, at the next choice."""
        scores = np.zeros(tables.hands.shape)
        tables.number = np.arange(len(tables))
        for step in count():
            if (finished := tables.finished()).any():
                scores[:, tables.number[finished]] = (
                    tables.take(np.flatnonzero(finished)).scores() / tables.catalogue.stake
                )
                tables = tables.take(np.flatnonzero(~finished))
            if not len(tables):
                break
            if step and not step % _MOVES_BETWEEN_LISTINGS:
                tables.list_moves()
            options = tables.options()
            moves, forced = options.moves[options.runs.starts], options.runs.lengths == 1
            if len(places := np.flatnonzero(~forced)):
                choosing = tables.take(places)
                if horizon is None or step < horizon:
                    moves[places] = self.choose(choosing, options.take(places))
                else:
                    scores[:, choosing.number] = self.networks.prospects(choosing, features.open_tables(choosing))
                    tables, moves = tables.take(np.flatnonzero(forced)), moves[forced]
            tables.apply(moves)
        return scores

    def choose(self, tables: Tables, options: Options) -> Indexes:
        choices = features.choices(tables, options)
        styled = tables.styles.take(tables.places(tables.seat)) != NETWORK
        merits = self.merits(tables, options, choices, styled)
        return options.moves[options.runs.argmax(merits)]

    def merits(self, tables: Tables, options: Options, choices: features.Choices, styled: Array) -> Floats:
        """The seat to move makes the move with the most."""
        merits = likings(tables, options, choices.efforts)
        if len(places := np.flatnonzero(~styled)):
            runs, moves = options.runs.take(places)
            own = features.Choices(
                choices.situations.take(places, 1), choices.options.take(moves, 1), choices.efforts[moves]
            )
            merits[moves] = self.prefer(own, Options(runs, options.moves[moves]))
        return merits

    def prefer(self, choices: features.Choices, options: Options) -> Floats:
        """The merits at the tables where the network is to move."""
        return self.networks.preferences(choices, options)
