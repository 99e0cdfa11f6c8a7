"""A coach whose verdicts are known, since the real one is slow and may rightly find nothing."""

from unittest import mock

import pytest

from games.bots.analysis import Analysis, Decision, Option


def analyse(record, seat, skip=(), effort=1, costs=(0.3, 0, 4.5), deal=6.0):
    """Each of the seat's decisions costs the next of `costs`, and any later one nothing. Over a point is a mistake."""
    decisions, costs, worth = [], iter(costs), deal + 2.8
    for index, (state, (mover, played)) in enumerate(zip(record.states(), record.moves, strict=False)):
        others = [move for move in state.legal_moves(seat) if move != played] if mover == seat else []
        if others and index not in skip:
            cost = next(costs, 0)
            mine, other = Option(played, worth - cost, 0.1), Option(others[0], worth if cost else worth - 1, 0.1)
            options = (other, mine) if cost else (mine, other)
            decisions.append(Decision(index, played, options[0].move, cost, cost > 1, options, stake=3.0))
            worth -= cost
    return Analysis(record.replay().scores[seat], deal, tuple(decisions))


@pytest.fixture
def coach():
    with mock.patch("games.bots.coach.analyse", side_effect=analyse) as stand_in:
        yield stand_in
