import pytest
from hypothesis import given

from games import texts
from games.engine import GAMES
from games.engine.cards import from_names
from games.engine.errors import Refusal
from games.engine.moves import play
from games.engine.views import seat_view
from tests.engine.strategies import played_hands


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_house_rule_has_its_words(game):
    worded = {option: tuple(text.values) for option, text in texts.option_texts(game.name).items()}
    assert worded == game.options


@pytest.mark.parametrize(
    ("game", "cards", "name"),
    [
        ("big_two", "9D 9C 9H 4S 4D", "Full house, 9s"),
        ("big_two", "TD TS", "Pair of 10s"),
        ("big_two", "AD AS", "Pair of aces"),
        ("red_ten", "TD TH", "Double red ten"),
        ("red_ten", "BJ", "Big joker"),
    ],
)
def test_a_play_is_named(game, cards, name):
    assert texts.play_name(GAMES[game].ranking({}).classify(from_names(cards.split()))) == name


@given(played_hands())
def test_every_ending_and_refusal_is_put_into_sentences(record):
    state = record.replay()
    lines = texts.score_lines(record.game.name, state)
    assert len(lines) == record.game.seats
    view = seat_view(record, next(record.states()), 0)
    lines += [texts.refusal_detail(code, view, play(1)) for code in Refusal if code is not Refusal.DOES_NOT_BEAT]
    assert all(line.endswith(".") and "%" not in line for line in lines)
