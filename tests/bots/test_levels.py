import json
import random
import subprocess
import sys
from pathlib import Path

import pytest

from games.bots import DEFAULT_LEVEL, LEVELS, choose
from games.engine import BIG_TWO, GAMES, RED_TEN
from games.engine.moves import PASS, READY, REVEAL, play
from games.engine.records import read_record
from games.engine.views import seat_view
from tests.bots.hands import (
    EVERY_RULE,
    cards,
    partners,
    random_records,
    rules_id,
    staged,
    sure_win,
    swap_hidden_cards,
    view_of,
)

pytestmark = pytest.mark.slow

PLANNERS = ("normal", "strong")


def test_strong_is_the_default():
    assert DEFAULT_LEVEL == LEVELS[-1] == "strong"


@pytest.mark.parametrize(("game", "rules"), EVERY_RULE, ids=rules_id)
def test_every_level_moves_legally(game, rules, monkeypatch):
    monkeypatch.setattr("games.bots.evaluator.ROLLOUTS_A_ROUND", 10)
    monkeypatch.setattr("games.bots.evaluator.HORIZON", 2)
    for view in map(view_of, random_records(game, rules, seed=str(rules))):
        assert all(choose(view, level, 0) in view.legal_moves for level in LEVELS)


@pytest.mark.parametrize("game", GAMES.values(), ids=rules_id)
def test_dealing_the_hidden_cards_again_never_changes_a_move(game):
    rng, changed = random.Random(0), 0
    for record in list(random_records(game, {}, seed=1))[::3]:
        view = view_of(record)
        other = swap_hidden_cards(record, view.seat, rng)
        changed += other.deal != record.deal
        for level in LEVELS:
            assert choose(view_of(other), level, 7) == choose(view, level, 7)
    assert changed > 15


@pytest.mark.parametrize("level", LEVELS)
def test_anothers_sealed_answer_never_changes_mine(level):
    hands = ["TH", "TD LJ BJ 2D 2C 2H AD AC AH AS"]
    ready, revealed = (view_of(staged(RED_TEN, hands, answer)) for answer in ("ready", "reveal"))
    assert choose(ready, level, 0) == choose(revealed, level, 0)


def test_easy_leads_its_lowest_card_in_its_longest_play():
    record = staged(BIG_TWO, ["3D 3S 5D 5C 7H 8C 9D JS QH KC AD 2H 2S"], "")
    assert choose(view_of(record), "easy", 0) == play(cards("3D 3S"))


def test_easy_answers_with_its_lowest_even_from_a_pair():
    record = staged(BIG_TWO, ["3D 4S", "3S 5D 5C 7H 8C 9D JS QH KC AD 2H 2S 2C"], "4S", leader=0)
    assert choose(view_of(record), "easy", 0) == play(cards("5D"))


def test_normal_answers_without_breaking_a_pair():
    record = staged(BIG_TWO, ["3D 4S", "3S 5D 5C 7H 8C 8D JS JH KC KD AH AS 2C"], "4S", leader=0)
    assert choose(view_of(record), "normal", 0) == play(cards("7H"))


@pytest.mark.parametrize("level", PLANNERS)
def test_a_sure_win_is_taken(level):
    assert choose(view_of(sure_win()), level, 0) == play(cards("2S"))


@pytest.mark.parametrize("level", PLANNERS)
@pytest.mark.parametrize("rules", [{}, BIG_TWO.presets["hong_kong"]], ids=rules_id)
def test_big_twos_last_cards_go_out_together(level, rules):
    views = [view_of(record) for seed in range(400) for record in list(random_records(BIG_TWO, rules, seed))[-8:]]
    chances = [view for view in views if view.cards.bit_count() > 1 and play(view.cards) in view.legal_moves]
    assert len(chances) > 5
    assert all(choose(view, level, 0) == play(view.cards) for view in chances)


@pytest.mark.parametrize("level", LEVELS)
def test_with_nobody_out_yet_a_last_card_that_beats_is_played(level):
    view = view_of(read_record(json.loads(Path(__file__).with_name("going_out.jsonl").read_text())))
    assert choose(view, level, 0) == play(view.cards)


@pytest.mark.parametrize("level", LEVELS)
def test_a_long_run_is_kept_whole(level):
    hands = ["4H 5D 6C 7S 8D 9C TS JD 2C BJ"]
    record = staged(RED_TEN, hands, "ready, ready, ready, ready, ready", {"runs": "singles"})
    assert choose(view_of(record), level, 0).cards in map(cards, ["4H 5D 6C 7S 8D 9C TS JD", "2C", "BJ"])


@pytest.mark.parametrize("level", LEVELS)
def test_a_run_is_answered_by_a_run_before_a_bomb(level):
    hands = ["4H 5D 6C TH", "7S 8D 9C QD QC QH 4D 5C KS 2C", "TD"]
    moves = "reveal, ready, reveal, ready, ready, 4H 5D 6C"
    record = staged(RED_TEN, hands, moves, {"runs": "singles", "bombs": True})
    assert choose(view_of(record), level, 0) == play(cards("7S 8D 9C"))


@pytest.mark.parametrize("level", PLANNERS)
def test_a_teammates_high_card_is_spared(level):
    assert choose(view_of(partners("AD")), level, 0) == PASS


@pytest.mark.parametrize("level", PLANNERS)
@pytest.mark.parametrize(
    ("hand", "answer"), [("TH LJ BJ 2D 2C 2H AD AC AH 4H", REVEAL), ("TH 4D 5C 6H 7S 8D 9C TS JD QC", READY)]
)
def test_only_a_good_hand_is_revealed(level, hand, answer):
    assert choose(view_of(staged(RED_TEN, [hand], "")), level, 0) == answer


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="unknown level 'splits'"):
        choose(view_of(sure_win()), "splits", 0)


def test_a_seat_that_is_not_waited_for_has_no_move():
    record = sure_win()
    with pytest.raises(ValueError, match="no move"):
        choose(seat_view(record, record.replay(), 2), "easy", 0)


def test_importing_the_bots_loads_neither_numpy_nor_django():
    check = "import sys, games.bots; print(sorted({'numpy', 'django'} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "[]"
