import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from games.bots import choose, coach
from games.engine import BIG_TWO, GAMES, RED_TEN
from games.engine.dealing import random_deal
from games.engine.moves import play
from games.engine.records import Record, read_record
from tests.bots.hands import cards, rules_id, staged, sure_win, swap_hidden_cards, view_of

pytestmark = pytest.mark.slow

BLUNDERS = {
    BIG_TWO: sure_win().then(0, play(cards("4D"))),
    RED_TEN: staged(RED_TEN, ["TH TD LJ BJ 2D 2C 2H 2S 4H 4S"], "ready, ready, ready, ready, ready, 4H"),
}


def played_by(game, level):
    record = Record(game, {}, random_deal(game, random.Random(4)))
    while record.replay().waiting:
        view = view_of(record)
        record = record.then(view.seat, choose(view, level, 0))
    return record


@pytest.mark.parametrize("rules", [{}, {"suit_order": "CDHS"}], ids=rules_id)
def test_throwing_away_a_sure_win_is_marked(rules):
    before = replace(sure_win(), rules=rules)
    record = before.then(0, play(cards("4D"))).then(1, play(cards("5D")))
    (mistake,) = coach.review(record, 0, skip=range(len(before.moves)))
    assert (mistake.index, mistake.played, mistake.better) == (len(before.moves), play(cards("4D")), play(cards("2S")))
    assert 4 <= mistake.points < 8  # Being caught with one card costs 4, and the others may shed a few more.


def test_hiding_a_winning_hand_is_marked():
    record = staged(RED_TEN, ["TH TD LJ BJ 2D 2C 2H 2S 4H 4S"], "ready")
    (mistake,) = coach.review(record, 0)
    assert (mistake.played.action, mistake.better.action) == ("ready", "reveal")
    assert mistake.points == pytest.approx(24, abs=2)


def test_a_move_that_was_made_for_the_player_is_not_judged():
    record = staged(RED_TEN, ["TH TD LJ BJ 2D 2C 2H 2S 4H 4S"], "ready")
    assert coach.review(record, 0, skip={0}) == []


def test_a_move_that_costs_nothing_is_not_marked():
    """Either order of two unbeatable plays goes out, and the coach prefers one of them."""
    before = staged(
        BIG_TWO,
        ["AD AC AH AS 3D KD KC KH KS 3C 2S 2H 2C"],
        "AD AC AH AS 3D, pass, pass, pass, KD KC KH KS 3C, pass, pass, pass",
        leader=0,
    )
    for last in ("2S", "2C 2H", "2C 2H 2S"):
        marked = coach.review(before.then(0, play(cards(last))), 0)
        assert len(before.moves) not in [mistake.index for mistake in marked]


@pytest.mark.parametrize("game", GAMES.values(), ids=rules_id)
def test_an_analysis_judges_every_choice_and_adds_up(game):
    record = played_by(game, "easy")
    analyses = [coach.analyse(record, seat, effort=0.3) for seat in range(3)]
    for seat, analysis in enumerate(analyses):
        choices = [
            index
            for index, (state, (mover, _)) in enumerate(zip(record.states(), record.moves, strict=False))
            if mover == seat and len(state.legal_moves(seat)) > 1
        ]
        assert [decision.index for decision in analysis.decisions] == choices
        assert analysis.score == record.replay().scores[seat]
    decisions = [decision for analysis in analyses for decision in analysis.decisions]
    for decision in decisions:
        worth = {option.move: option.points for option in decision.options}
        assert list(worth.values()) == sorted(worth.values(), reverse=True)
        assert decision.points == pytest.approx(worth[decision.better] - worth[decision.played], abs=0.15)
    assert 0 < sum(decision.is_mistake for decision in decisions) < sum(decision.points > 0 for decision in decisions)


@pytest.mark.parametrize("game", GAMES.values(), ids=rules_id)
def test_the_strong_bots_own_play_is_not_marked(game):
    record = played_by(game, "strong")
    assert [coach.review(record, seat) for seat in range(game.seats)] == [[]] * game.seats


def test_a_hand_that_has_not_ended_has_no_analysis():
    with pytest.raises(ValueError, match="not ended"):
        coach.analyse(sure_win(), 0)


@pytest.mark.parametrize("game", GAMES.values(), ids=rules_id)
def test_a_review_is_the_same_whatever_the_hidden_cards_were(game):
    record = BLUNDERS[game]
    other = swap_hidden_cards(record, 0, random.Random(0))
    assert other.deal != record.deal
    mistakes = coach.review(record, 0)
    assert mistakes
    assert coach.review(other, 0) == mistakes
    for mistake in mistakes:
        view = view_of(replace(record, moves=record.moves[: mistake.index]))
        assert record.moves[mistake.index] == (0, mistake.played)
        assert mistake.better == choose(view, "strong", 0)


def test_a_hand_won_on_the_deal_has_nothing_to_review():
    record = staged(RED_TEN, ["TD TC TH TS"], "")
    analysis = coach.analyse(record, 0)
    assert (coach.review(record, 0), analysis.deal, analysis.decisions) == ([], analysis.score, ())


def test_going_out_first_is_never_marked():
    before = read_record(json.loads(Path(__file__).with_name("going_out.jsonl").read_text()))
    view = view_of(before)
    assert coach.review(before.then(view.seat, play(view.cards)), view.seat, skip=range(len(before.moves))) == []
