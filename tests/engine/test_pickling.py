"""The server hands a view to another process for a bot to think about."""

import pickle
import random

import pytest

from games.engine import GAMES
from games.engine.dealing import random_deal
from games.engine.records import Record
from games.engine.views import seat_view


def opening_view(game):
    record = Record(game, {}, random_deal(game, random.Random(0)))
    state = record.replay()
    return seat_view(record, state, state.waiting[0])


def sent(view):
    return pickle.loads(pickle.dumps(view))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_view_arrives_with_the_very_same_game(game):
    view = opening_view(game)
    assert sent(view) == view
    assert sent(view).game is game
