import pytest

from games.bots import best_split
from games.engine import BIG_TWO, RED_TEN
from games.engine.views import seat_view
from tests.bots.hands import EVERY_RULE, cards, random_records, rules_id, staged, view_of


def split_of(game, hand, rules=None):
    record = staged(game, [hand], "", rules)
    return best_split(seat_view(record, record.replay(), 0))


@pytest.mark.parametrize(("game", "rules"), EVERY_RULE, ids=rules_id)
def test_a_split_uses_each_card_once_in_legal_groups(game, rules):
    for view in map(view_of, list(random_records(game, rules, seed=2))[::5]):
        split = best_split(view)
        assert sum(split) == view.cards
        assert sum(group.bit_count() for group in split) == view.cards.bit_count()
        assert all(map(view.ranking.classify, split))


def test_the_weakest_group_comes_first():
    split = split_of(BIG_TWO, "3D 4C 5H 6S 7D 9C 9H JD JC JH KS KD 2S")
    assert split == list(map(cards, ["3D 4C 5H 6S 7D", "KD KS", "9C 9H JD JC JH", "2S"]))


def test_the_split_follows_the_house_rules():
    hand, flush = "3H 5H 7H 9H JH 4D 4C 6D 6C QD QC AD 2S", cards("3H 5H 7H 9H JH")
    assert flush in split_of(BIG_TWO, hand)
    assert flush not in split_of(BIG_TWO, hand, {"flushes": "none"})


def test_red_ten_keeps_its_sets_together():
    split = split_of(RED_TEN, "4D 4C 4H 6D 6C 9S KD KC 2S BJ")
    assert split == list(map(cards, ["4D 4C 4H", "6D 6C", "9S", "KD KC", "2S", "BJ"]))


def test_an_onlooker_has_nothing_to_split():
    record = staged(BIG_TWO, [], "")
    assert best_split(seat_view(record, record.replay(), None)) == []
