"""Simple players of many styles. They stand for the seats that don't play as the network does."""

import numpy as np

from games.bots.simulator.arrays import Array, Floats, Indexes
from games.bots.simulator.catalogue import EFFORT_UNIT, REVEAL
from games.bots.simulator.tables import Options, Tables

NETWORK = 0
"""The style of a seat that the network plays."""

# Each trait's least and most among those who plan, and its value for one who plays their lowest.
_RANGES = {
    "planning": (1, 1, 0),
    "haste": (0, 1.5, 0.1),
    "thrift": (0, 0.5, 1),
    "eagerness": (-0.3, 4, 3),
    "blocking": (0, 1, 0),
    "loyalty": (1, 1, 0),
    "boldness": (-2, 7.5, -9),
}
_PLANNERS, _PLAYING_LOWEST = 56, 8
_MIXED_TABLES, _THEIR_STYLED_SEATS = 0.6, 0.88
_NEARLY_OUT = 2
_DECISIVE = 20


def _list_traits() -> Floats:
    least, most, lowest = np.array(list(_RANGES.values())).T[:, :, None]
    # Multiples of irrational numbers spread evenly, and are the same in every version of NumPy.
    shares = np.sqrt([2, 3, 5, 7, 11, 13, 17])[:, None] * np.arange(_PLANNERS) % 1
    shares[list(_RANGES).index("eagerness")] **= 2
    return np.hstack([0 * least, least + shares * (most - least), lowest.repeat(_PLAYING_LOWEST, axis=1)])


_TRAITS = _list_traits().astype(np.float32)
TRAITS_SHOWN = np.vstack([np.arange(_TRAITS.shape[1]) == NETWORK, 10 * _TRAITS[[0, 1, 3, 6]].clip(0)]).astype(np.uint8)


def draw_styles(tables: Tables, rng: np.random.Generator) -> Indexes:
    """The network has at least one seat at each table, and all of them at some."""
    styled = (rng.random(len(tables)) < _MIXED_TABLES) & (rng.random(tables.hands.shape) < _THEIR_STYLED_SEATS)
    styled.put(tables.places(rng.integers(tables.seats, size=len(tables), dtype=np.intp)), False)
    return np.where(styled, rng.integers(1, _TRAITS.shape[1], styled.shape, np.intp), NETWORK)


def likings(tables: Tables, options: Options, efforts: Array) -> Floats:
    """How much the style of the seat to move likes each move, given the effort of the hand that it leaves."""
    catalogue, owners, mover = tables.catalogue, options.runs.owners, tables.places(tables.seat)
    planning, haste, thrift, eagerness, blocking, loyalty, boldness = _TRAITS.take(tables.styles.take(mover)[owners], 1)
    mates, _ = tables.sides()
    nearest = np.where(mates | (tables.counts == 0), catalogue.share, tables.counts).min(axis=0)[owners]
    size, standing, effort = catalogue.size[options.moves], catalogue.standing[options.moves], efforts / EFFORT_UNIT
    mate_is_on_top = mates.take(tables.places(tables.top_seat)) & (catalogue.size[tables.top] > 0)
    playing = (
        eagerness
        + haste * size
        - thrift * standing
        + 3 * blocking * (nearest <= _NEARLY_OUT) * (1 - (nearest == size) * (1 - standing))
        - _DECISIVE * loyalty * mate_is_on_top[owners]
        + 2 * _DECISIVE * (size == tables.counts.take(mover)[owners])
    )
    liking: Floats = np.where(size > 0, playing, (options.moves == REVEAL) * (boldness - effort)) - planning * effort
    return liking
