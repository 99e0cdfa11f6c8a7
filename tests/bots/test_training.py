import gc

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from games.bots.strong.features import encode
from games.bots.strong.network import Policy, policy_for, weights_path
from games.bots.strong.position import position_of
from games.bots.training import Trainer
from games.bots.training.descent import Descent, random_layers
from games.engine import BIG_TWO, RED_TEN
from tests.bots.hands import random_records, view_of


def test_descent_fits_a_curve():
    rng = np.random.default_rng(0)
    inputs = rng.normal(size=(256, 3)).astype(np.float32)
    wanted = np.abs(inputs[:, :1]) - inputs[:, 1:2]
    layers = random_layers(rng, 3, 16, 1)
    descent = Descent(layers)
    for _ in range(300):
        values = layers.run(inputs)
        descent.step(values, (values[-1] - wanted) / len(inputs), rate=0.01)
    assert np.abs(layers.run(inputs)[-1] - wanted).mean() < 0.05


def test_a_little_training_teaches_that_playing_beats_passing(monkeypatch):
    monkeypatch.setattr("games.bots.training.DEALS_A_ROUND", 40)
    trainer = Trainer(BIG_TWO, seed=0)
    answers = [view for view in map(view_of, random_records(BIG_TWO, {}, seed=0)) if view.to_beat]
    encoded = encode([position_of(view) for view in answers if len(view.legal_moves) > 1])

    def chance_of_passing():
        scores = trainer.learner.scores(encoded.situations, encoded.moves, encoded.runs)
        return np.exp(encoded.runs.log_softmax(scores)[encoded.runs.starts]).mean()

    before = chance_of_passing()
    for _ in range(6):
        trainer.train_round(progress=0)
    assert chance_of_passing() < 0.8 * before


@pytest.fixture
def collector_restored():
    thresholds = gc.get_threshold()
    yield
    gc.set_threshold(*thresholds)


@pytest.mark.usefixtures("collector_restored")
def test_the_command_writes_weights_of_the_shipped_shape(tmp_path, monkeypatch):
    monkeypatch.setattr("games.bots.training.DEALS_A_ROUND", 8)
    call_command("train", "--game", "red_ten", "--rounds", "1", "--to", str(tmp_path))
    shapes = [
        [matrix.shape for matrix in (*policy.situation.matrices, *policy.move.matrices)]
        for policy in (Policy.load(weights_path(RED_TEN, tmp_path)), policy_for(RED_TEN))
    ]
    assert shapes[0] == shapes[1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["--rounds", "0"], "at least 1"), (["--seed", "-1"], "negative"), (["--to", "no/such"], "not a folder")],
)
def test_the_command_refuses_before_it_starts(arguments, message):
    with pytest.raises(CommandError, match=message):
        call_command("train", *arguments)
