"""Tables as numbers, for the networks. Seats come in turn order, from the one to move.

Weights fit only the features that they were trained on: raise `VERSION` with any change to what these say.
"""

from typing import NamedTuple

import numpy as np

from games.bots.evaluator.hands import bands_against, by_level, count_steps, describe
from games.bots.evaluator.styles import TRAITS_SHOWN
from games.bots.simulator.arrays import Array, Bytes, CardSets, Indexes, stack
from games.bots.simulator.card_sets import LEVEL_BITS, count, in_sets, in_triples, whole_levels
from games.bots.simulator.tables import DECLINED, PLAYED_ALONE, PLAYED_TOGETHER, RELENTED, SKIPPED, Options, Tables

VERSION = 1

_ONE_SUIT = np.int64(0x111_1111_1111_1111) << np.arange(LEVEL_BITS, dtype=np.int64)[:, None, None]
_FIVE = 5


class Choices(NamedTuple):
    """What the seats to move can see."""

    situations: Bytes
    """A column for each table."""
    options: Bytes
    """A column for each legal move."""
    efforts: Array
    """Of the hand that each move leaves."""


def choices(tables: Tables, options: Options) -> Choices:
    catalogue, order, owners = tables.catalogue, tables.turn_order(), options.runs.owners
    hands, counts = tables.hands.take(order[0]), tables.counts.take(order[1:])
    unseen = catalogue.remove(tables.unplayed, hands)
    bands = bands_against(catalogue, unseen)

    # Each hand as it is, then as each move leaves it.
    played, now, after = catalogue.cards[options.moves], slice(len(tables)), slice(len(tables), None)
    whose = np.concatenate([np.arange(len(tables)), owners])
    bands = bands.take(whose, axis=1)
    parts = np.concatenate([hands, catalogue.remove(hands[owners], played)])
    described, efforts = describe(tables.repertoire, parts, tables.listed.take(order[0])[whose], bands)

    mates, rivals = (side.take(order[1:]) for side in tables.sides())
    public, private = tables.marks()
    on_top = _on_top(tables, order)[1:]
    clues = _in_order(
        np.concatenate([count(tables.clues[:PLAYED_ALONE] & unseen), count(tables.clues[RELENTED:])]), order[1:]
    )
    situations = stack(
        _setting(tables),
        described[:, now],
        by_level(catalogue, hands),
        by_level(catalogue, unseen),
        _in_order(private, order[0]),
        _in_order(public, order),
        count_steps(counts),
        count_steps(np.where(mates | (counts == 0), catalogue.share, counts).min(axis=0)),
        counts,
        (counts * on_top).max(axis=0),
        on_top,
        np.stack([mates, rivals, tables.passed.take(order[1:])]),
        (on_top & np.stack([mates, rivals])).max(axis=1),
        clues,
    )
    moves = stack(
        catalogue.facts.take(options.moves, axis=1),
        described[:, after],
        played & bands[:, after] != 0,
        (counts.take(owners, axis=1) == catalogue.size[options.moves]) & (played != 0),
        ((efforts[after] - efforts[owners]) // 3).clip(-128, 127) + 128,
    )
    return Choices(situations, moves, efforts[after])


def open_tables(tables: Tables) -> Bytes:
    """With every card face up, and every seat's style."""
    catalogue, order = tables.catalogue, tables.turn_order()
    hands = tables.hands.take(order)
    bands = bands_against(catalogue, catalogue.remove(tables.unplayed, hands).ravel())
    described = describe(tables.repertoire, hands.ravel(), tables.listed.take(order).ravel(), bands).features
    above, sets = catalogue.above[tables.top], in_sets(hands)
    return stack(
        _setting(tables),
        described.reshape(-1, len(tables)),
        by_level(catalogue, hands),
        count(np.stack([hands, hands ^ sets, sets]) & above),
        _on_top(tables, order),
        tables.passed.take(order),
        _in_order(np.concatenate(tables.marks()), order),
        TRAITS_SHOWN.take(tables.styles.take(order), axis=1),
    )


def holdings(tables: Tables) -> Bytes:
    """How the cards and style of each other seat go with its moves so far: by feature, seat and table."""
    order = tables.turn_order()[1:]
    hands, clues = tables.hands.take(order), _in_order(tables.clues, order)
    sets = in_sets(hands)
    in_runs, in_suits = _in_runs(hands), np.bitwise_or.reduce(_ONE_SUIT * (count(hands & _ONE_SUIT) >= _FIVE))
    parts = np.stack([hands, hands & ~(sets | in_runs | in_suits), sets, in_triples(hands)])
    hints = np.concatenate([clues[DECLINED : SKIPPED + 2], whole_levels(clues[PLAYED_ALONE : PLAYED_TOGETHER + 1])])
    features = [
        count(parts),
        count(parts[:, None] & hints).reshape(-1, *order.shape),
        count(np.stack([hands & in_runs, hands & in_suits, hands & tables.catalogue.from_height[-2]])),
        by_level(tables.catalogue, hands),
        count(clues),
        _in_order(np.concatenate(tables.marks()), order),
        TRAITS_SHOWN.take(tables.styles.take(order), axis=1),
    ]
    return np.concatenate(features)


def _setting(tables: Tables) -> Bytes:
    catalogue = tables.catalogue
    return stack(catalogue.rule_flags[:, None].repeat(len(tables), axis=1), catalogue.facts.take(tables.top, axis=1))


def _on_top(tables: Tables, order: Indexes) -> Array:
    on_top: Array = (order == tables.places(tables.top_seat)) & (tables.catalogue.size[tables.top] > 0)
    return on_top


def _in_order(by_seat: Array, order: Indexes) -> Array:
    rows, seats, tables = by_seat.shape
    return by_seat.reshape(rows, seats * tables).take(order, axis=1)


def _in_runs(hands: CardSets) -> CardSets:
    """The levels within five in a row that a hand has."""
    shifts = np.arange(0, _FIVE * LEVEL_BITS, LEVEL_BITS)[:, None, None]
    in_runs: CardSets = np.bitwise_or.reduce(np.bitwise_and.reduce(whole_levels(hands) >> shifts) << shifts)
    return in_runs
