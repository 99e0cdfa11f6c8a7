import random

import numpy as np
import pytest

from games.bots import evaluator, strong
from games.bots.evaluator import Value, evaluate, features, worth_of_deal
from games.bots.evaluator.guesses import guess
from games.bots.evaluator.networks import WEIGHTS, Networks, weights_path
from games.bots.evaluator.rollouts import Rollouts
from games.bots.simulator import TABLES, table_of
from games.bots.simulator.card_sets import count
from games.bots.simulator.catalogue import catalogue_for
from games.engine import BIG_TWO, GAMES, RED_TEN
from games.engine.moves import PASS, READY, REVEAL, play
from games.engine.views import seat_view
from tests.bots.hands import cards, random_records, rules_id, staged, sure_win, swap_hidden_cards, view_of

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=rules_id)


def test_the_weights_are_under_five_megabytes():
    assert sum(path.stat().st_size for path in WEIGHTS.iterdir()) < 5_000_000


def test_weights_for_other_features_are_refused(monkeypatch):
    monkeypatch.setattr(features, "VERSION", features.VERSION + 1)
    with pytest.raises(ValueError, match="train it again"):
        Networks.load(weights_path(BIG_TWO))


@each_game
def test_a_rollout_tells_the_policy_just_what_the_seats_view_does(game):
    rules = {option: values[-1] for option, values in game.options.items()}
    records, catalogue = list(random_records(game, rules, seed=6)), catalogue_for(game, rules)
    open_table = TABLES[game](catalogue, np.array(records[0].deal)[:, None], None)
    for record, (_, move) in zip(records, records[-1].moves, strict=False):
        open_table.list_moves()
        view = view_of(record)
        simulated, seen = (features.choices(table, table.options()) for table in (open_table, table_of(view)))
        # In the reveal a rollout also shows who has answered, which is always those in the seats before.
        assert all(map(np.array_equal, simulated[view.sealed :], seen[view.sealed :]))
        open_table.apply(catalogue.numbers([move]))


@each_game
def test_every_legal_move_has_a_value_whatever_the_hidden_cards_are(game):
    for record in list(random_records(game, {}, seed=1))[::12]:
        view = view_of(record)
        values = evaluate(view, effort=0.1)
        assert sorted(value.move for value in values) == sorted(view.legal_moves)
        assert [value.points for value in values] == sorted((value.points for value in values), reverse=True)
        assert np.isfinite([value[1:] for value in values]).all()
        assert evaluate(view_of(swap_hidden_cards(record, view.seat, random.Random(0))), effort=0.1) == values


def test_a_certain_score_is_given_in_points():
    values = evaluate(view_of(staged(RED_TEN, ["TH TD LJ BJ 2D 2C 2H 2S 4H 4S"], "")))
    assert [(value.move, value.points) for value in values] == [
        (REVEAL, pytest.approx(48, abs=4)),
        (READY, pytest.approx(24, abs=4)),
    ]


@pytest.mark.slow
def test_the_error_is_as_large_as_the_spread_between_seeds_and_falls_with_effort():
    view = view_of(staged(BIG_TWO, ["3D 4S", "3S 5D 5C 7H 8C 8D JS JH KC KD AH AS 2C"], "4S", leader=0))
    values = [next(value for value in evaluate(view, 0.3, seed) if value.move == PASS) for seed in range(30)]
    error = np.mean([value.error for value in values])
    assert 0.5 < np.std([value.points for value in values]) / error < 1.5
    assert next(value.error for value in evaluate(view, 3) if value.move == PASS) < 0.7 * error


@pytest.mark.slow
def test_a_hand_of_one_suit_takes_no_more_rollouts_than_a_few_others(monkeypatch):
    played, play_out = [], Rollouts.play
    monkeypatch.setattr(
        Rollouts, "play", lambda self, tables, *more: played.append(len(tables)) or play_out(self, tables, *more)
    )
    view = view_of(staged(BIG_TWO, ["3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2D"], "", leader=0))
    assert len(evaluate(view)) == 13 + 1287
    assert sum(played) < 3 * evaluator.ROLLOUTS_A_ROUND


def test_a_seat_that_passed_on_a_queen_is_guessed_to_hold_fewer_high_cards():
    hands = ["QD QC 3D 4D 5C 6H 8S 9D 9C TH JS 7C 7D", "", "", "KD KC"]
    view = view_of(staged(BIG_TWO, hands, "QD, pass, pass, KD", leader=0))
    table = table_of(view)
    guessed = guess(view, table, 400, np.random.default_rng(0)).tables
    high = count(guessed.hands & table.catalogue.translate(cards("KC KH KS AD AC AH AS 2D 2C 2H 2S"))).mean(axis=1)
    assert high[3] > high[1] + 0.3


def test_good_cards_are_worth_more_than_bad_ones_whoever_leads():
    def worth(hand):
        record = staged(BIG_TWO, ["", "", hand], "")
        return worth_of_deal(seat_view(record, record.replay(), 2), effort=0.3)

    assert worth("2D 2C 2H 2S AD AC AS KD KS 9C TC JC QC") > 30 > -10 > worth("3C 4D 5H 6S 8C 9D TH 3H 4S 6C 8D QS JC")


@pytest.mark.parametrize(("gap", "chosen"), [(0.1, "7H"), (1.0, "5D")])
def test_within_the_error_a_set_is_kept_whole_and_the_cheaper_card_used(gap, chosen):
    view = view_of(staged(BIG_TWO, ["3D 4S", "3S 5D 5C 7H 9C 9D JS JH KC KD AH QS 2C"], "4S", leader=0))
    others = [Value(play(cards(card)), -gap, 1, 0.2) for card in ("QS", "7H")]
    assert strong.pick(view, [Value(play(cards("5D")), 0, 1, 0), *others]) == play(cards(chosen))


def test_a_sure_win_is_worth_more_than_throwing_it_away():
    win, loss = evaluate(view_of(sure_win()))
    assert win.move == play(cards("2S"))
    assert win.points - loss.points > 3 * loss.margin
