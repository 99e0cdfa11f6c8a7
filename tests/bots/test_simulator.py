"""The simulator restates turn order and scoring. These tests hold it equal to the engine."""

import random

import numpy as np
import pytest

from games.bots.simulator import TABLES, table_of
from games.bots.simulator.card_sets import count
from games.bots.simulator.catalogue import EFFORT_UNIT, catalogue_for
from games.bots.splits import Planner
from games.engine import BIG_TWO, GAMES, RED_TEN
from games.engine.dealing import random_deal
from games.engine.records import Record
from games.engine.views import seat_view
from tests.bots.hands import cards, random_records, rules_id, staged, view_of


def random_rules(game, sets):
    """Every value of every option occurs, in random company."""
    rng = random.Random(game.name)
    columns = {name: rng.sample((list(values) * sets)[:sets], sets) for name, values in game.options.items()}
    return [(game, {name: column[n] for name, column in columns.items()}) for n in range(sets)]


RULES = [(game, {}) for game in GAMES.values()] + random_rules(BIG_TWO, 6) + random_rules(RED_TEN, 8)


@pytest.mark.parametrize(("game", "rules"), RULES, ids=rules_id)
def test_random_hands_go_as_in_the_engine(game, rules):
    rng, catalogue = random.Random(str(rules)), catalogue_for(game, rules)
    leader = rng.choice([None, 2]) if game.winner_leads else None
    records = [Record(game, rules, random_deal(game, rng), leader) for _ in range(40)]
    records = [record for record in records if record.replay().waiting]
    states = [record.replay() for record in records]
    tables = TABLES[game](catalogue, np.array([record.deal for record in records]).T, leader)
    tables.list_moves()
    while states:
        options, moves = tables.options(), []
        mates, rivals = tables.sides()
        for n, state in enumerate(states):
            seat = state.waiting[0]
            legal, sides = state.legal_moves(seat), state.sides_seen_by(seat)
            assert tables.seat[n] == seat
            assert set(options.moves[options.runs.owners == n]) == set(catalogue.numbers(legal))
            if game is RED_TEN:
                assert mates[:, n].tolist() == [side == sides[seat] for side in sides]
                assert rivals[:, n].tolist() == [side not in (None, sides[seat]) for side in sides]
            moves.append(rng.choice(legal))
            states[n] = state.apply(seat, moves[-1])
        tables.apply(catalogue.numbers(moves))
        assert (tables.hands == catalogue.translate(np.array([state.hands for state in states]).T)).all()
        finished = tables.finished()
        assert finished.tolist() == [state.scores is not None for state in states]
        scores = tables.take(np.flatnonzero(finished)).scores()
        assert scores.T.tolist() == [list(state.scores) for state in states if state.scores]
        tables, states = tables.take(np.flatnonzero(~finished)), [state for state in states if state.waiting]


@pytest.mark.parametrize(("game", "rules"), RULES[::3], ids=rules_id)
def test_a_view_becomes_a_table_whose_guesses_fit_it(game, rules):
    catalogue = catalogue_for(game, rules)
    for record in list(random_records(game, rules, seed=2))[::4]:
        view = view_of(record)
        table = table_of(view)
        assert set(table.options().moves) == set(catalogue.numbers(view.legal_moves))
        guesses = table.take(np.zeros(20, np.intp))
        guesses.redeal(np.random.default_rng(0))
        assert (view.counts == count(guesses.hands).T).all()
        assert (guesses.hands[view.seat] == catalogue.translate(view.cards)).all()
        for level in catalogue.levels:
            assert (
                count(guesses.hands & level).sum(axis=0) == count(catalogue.translate(view.unseen | view.cards) & level)
            ).all()
        guesses.hands[:] = catalogue.translate(np.array(record.replay().hands))[:, None]
        assert guesses.possible().all()


def test_a_seat_that_revealed_keeps_its_red_ten_and_is_given_no_second():
    table = table_of(view_of(staged(RED_TEN, ["4H", "TH", "TD"], "ready, reveal, ready, ready, ready")))
    guesses = table.take(np.zeros(200, np.intp))
    guesses.redeal(np.random.default_rng(0))
    red_tens = count(guesses.hands & table.catalogue.translate(cards("TH TD")))[:, guesses.possible()]
    assert (red_tens[1] == 1).all()
    assert red_tens.any(axis=1).tolist() == [False, True, True, True, True]


@pytest.mark.parametrize("game", GAMES.values(), ids=rules_id)
def test_a_hand_splits_about_as_well_as_by_the_planner(game):
    rules, gaps = {"runs": "singles"} if game is RED_TEN else {}, []
    for seed in range(60):
        record = Record(game, rules, random_deal(game, random.Random(seed)))
        view = seat_view(record, record.replay(), 0)
        table = table_of(view)
        effort = table.repertoire.split(table.hands[0], table.listed[0]).effort[0] / EFFORT_UNIT
        gaps.append(abs(effort - Planner(view).effort(view.cards)))
    assert np.quantile(gaps, 0.9) < 0.05
