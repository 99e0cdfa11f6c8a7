"""Many hands played side by side, so that the network decides for all of them at once."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Self, TypeAlias

from games.bots.strong.arrays import Ints
from games.bots.strong.catalogue import PLAN_CARDS, catalogue_for
from games.bots.strong.history import History
from games.bots.strong.position import Position, distinct
from games.engine.moves import Move
from games.engine.records import Record

Decide: TypeAlias = Callable[[list[int], list[Position]], Ints]
"""Given which hands wait and their positions: where each one's move is among all their moves, laid end to end."""


class Simulation:
    def __init__(self, record: Record) -> None:
        self.catalogue = catalogue_for(record.game, record.rules)
        self.state = record.replay()
        self.history = History(self.catalogue)
        for seat, move in record.moves:
            self.history.note(seat, move)
        self.plans = [self.catalogue.plans(held) for held in self.state.hands]

    def copy(self) -> Self:
        twin = copy(self)
        twin.history, twin.plans = self.history.copy(), self.plans.copy()
        return twin

    def make(self, seat: int, move: Move) -> None:
        self.state = self.state.apply(seat, move)
        self.history.note(seat, move)
        if move.cards and len(plans := self.plans[seat]) > 1:
            self.plans[seat] = plans[plans[:, PLAN_CARDS] & move.cards == 0]

    def next_decision(self) -> Position | None:
        """Makes forced moves until a seat has a choice, or the hand ends."""
        while waiting := (state := self.state).waiting:
            seat = waiting[0]
            moves = state.legal_moves(seat)
            if len(moves) > 1 and len(moves := distinct(self.catalogue, moves)) > 1:
                return Position(
                    self.catalogue,
                    self.history,
                    seat,
                    state.hands[seat],
                    self.plans[seat],
                    state.shown,
                    state.sides_seen_by(seat),
                    state.sealed,
                    state.top.cards if state.top else 0,
                    moves,
                )
            self.make(seat, moves[0])
        return None


def play_out(simulations: Sequence[Simulation], decide: Decide) -> list[tuple[int, ...]]:
    """Plays every hand to its end, and returns their scores."""
    playing = list(range(len(simulations)))
    while waiting := {index: position for index in playing if (position := simulations[index].next_decision())}:
        playing, positions = list(waiting), list(waiting.values())
        moves = [move for position in positions for move in position.moves]
        for index, position, chosen in zip(playing, positions, decide(playing, positions).tolist(), strict=True):
            simulations[index].make(position.seat, moves[chosen])
    return [simulation.state.scores or () for simulation in simulations]
