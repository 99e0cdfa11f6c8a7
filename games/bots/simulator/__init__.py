"""Plays thousands of hands at once. Its moves and their order come from the engine; turns and scores are restated."""

import numpy as np

from games.bots.simulator.big_two import BigTwoTables
from games.bots.simulator.card_sets import share_out
from games.bots.simulator.catalogue import Catalogue, catalogue_for
from games.bots.simulator.red_ten import RedTenTables
from games.bots.simulator.tables import Tables
from games.engine.big_two import BIG_TWO
from games.engine.game import Deal, Game
from games.engine.red_ten import RED_TEN
from games.engine.views import SeatView

TABLES: dict[Game, type[Tables]] = {BIG_TWO: BigTwoTables, RED_TEN: RedTenTables}


def deal(catalogue: Catalogue, given: Deal, leader: int | None, tables: int, rng: np.random.Generator) -> Tables:
    """New hands, in which each seat has its given cards, and the rest fall at random."""
    pools = np.full(tables, catalogue.game.deck & ~sum(given), np.int64)
    shares = np.array([[catalogue.share - cards.bit_count()] for cards in given])
    deals = np.array(given, np.int64)[:, None] | share_out(pools, shares, rng)
    return TABLES[catalogue.game](catalogue, deals, leader)


def table_of(view: SeatView) -> Tables:
    """The one table at which the view's seat is to move. The other seats hold only what they have shown."""
    catalogue = catalogue_for(view.game, view.rules)
    known = [[shown | (view.cards if seat == view.seat else 0)] for seat, shown in enumerate(view.shown)]
    table = TABLES[view.game](catalogue, np.array(known, np.int64), view.leader)
    numbers = catalogue.numbers([move for _, move in view.moves])
    for (seat, _), number in zip(view.moves, numbers[:, None], strict=True):
        table.seat[:] = seat
        table.apply(number)
    table.seat.fill(view.seat)
    table.hands[view.seat] = catalogue.translate(view.cards)
    table.list_moves()
    return table
