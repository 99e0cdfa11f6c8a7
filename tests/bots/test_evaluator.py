import random

import numpy as np
import pytest

from games.bots import choose, evaluator, strong
from games.bots.evaluator import Value, evaluate, features, worth_of_deal
from games.bots.evaluator.guesses import guess
from games.bots.evaluator.networks import WEIGHTS, Networks, weights_path
from games.bots.evaluator.rollouts import Rollouts
from games.bots.simulator import TABLES, table_of
from games.bots.simulator.card_sets import count
from games.bots.simulator.catalogue import catalogue_for
from games.engine import BIG_TWO, GAMES, RED_TEN
from games.engine.dealing import random_deal
from games.engine.moves import READY, REVEAL, play
from games.engine.records import Record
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
    values = [evaluate(view, 0.3, seed)[0] for seed in range(30)]
    error = np.mean([value.error for value in values])
    assert 0.5 < np.std([value.points for value in values]) / error < 1.5
    assert evaluate(view, 3)[0].error < 0.7 * error


@pytest.mark.slow
def test_a_hand_of_one_suit_takes_no_more_rollouts_than_a_few_others(monkeypatch):
    played, play_out = [], Rollouts.play
    monkeypatch.setattr(
        Rollouts, "play", lambda self, tables, *more: played.append(len(tables)) or play_out(self, tables, *more)
    )
    view = view_of(staged(BIG_TWO, ["3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2D"], "", leader=0))
    assert len(evaluate(view)) == 13 + 1287
    assert sum(played) < 3 * evaluator.ROLLOUTS_A_ROUND


@each_game
def test_guesses_are_nearer_the_real_cards_than_random_deals_are(game):
    rng, right = np.random.default_rng(0), np.zeros(2)
    for seed in range(15):
        record = Record(game, {}, random_deal(game, random.Random(seed)))
        while len(record.moves) < 25 and record.replay().waiting:
            view = view_of(record)
            record = record.then(view.seat, choose(view, "normal", 0))
        if record.replay().waiting:
            table = table_of(view := view_of(record))
            real = table.catalogue.translate(np.array(record.replay().hands))[:, None]
            at_random = table.take(np.zeros(100, np.intp))
            at_random.redeal(rng)
            right += [count(tables.hands & real).sum() for tables in (guess(view, table, 100, rng), at_random)]
    assert right[0] > 1.02 * right[1]


@pytest.mark.parametrize("effort", [0, -1, float("nan"), 101])
def test_an_impossible_effort_is_refused(effort):
    with pytest.raises(ValueError, match="effort must be"):
        evaluate(view_of(sure_win()), effort)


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


def test_within_the_error_a_pair_is_led_whole():
    view = view_of(staged(BIG_TWO, ["3S 5D 5C 7H 9C 9D JS JH KC KD AH QS 2C"], "", leader=0))
    single, pair = play(cards("5D")), play(cards("5D 5C"))
    assert strong.pick(view, [Value(single, 0, 1, 0), Value(pair, -0.1, 1, 0.2)]) == pair


def test_a_sure_win_is_worth_more_than_throwing_it_away():
    win, loss = evaluate(view_of(sure_win()))
    assert win.move == play(cards("2S"))
    assert win.points - loss.points > 3 * loss.margin
