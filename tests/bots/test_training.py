import json
from dataclasses import asdict, replace

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from games.bots.evaluator.networks import Networks, networks_for, weights_path
from games.bots.evaluator.rollouts import Rollouts
from games.bots.simulator import deal
from games.bots.simulator.catalogue import catalogue_for
from games.bots.training.recipes import RECIPES
from games.engine import BIG_TWO, GAMES, RED_TEN

pytestmark = pytest.mark.slow


def matrices(networks):
    return [matrix for part in vars(networks).values() for matrix in part.matrices]


@pytest.fixture
def small_recipes(monkeypatch):
    pytest.importorskip("torch", reason="`make .venv/requirements-train.txt` installs PyTorch")
    for name, recipe in RECIPES.items():
        monkeypatch.setitem(RECIPES, name, replace(recipe, hands=(160, 16, 16), batches=12))


@pytest.mark.usefixtures("small_recipes")
def test_the_command_writes_the_same_weights_each_time_in_the_shipped_shape(tmp_path):
    def train():
        call_command("train", "--network", "red_ten", "--rounds", "1", "--to", str(tmp_path))
        return matrices(Networks.load(weights_path(RED_TEN, tmp_path)))

    learnt = train()
    assert [matrix.shape for matrix in learnt] == [matrix.shape for matrix in matrices(networks_for(RED_TEN))]
    assert all(map(np.array_equal, learnt, train()))


@pytest.mark.usefixtures("small_recipes")
def test_a_few_rounds_teach_all_three_networks_something():
    from games.bots.training.trainer import Trainer

    def score_among_planners():
        tables = deal(catalogue_for(BIG_TWO, {}), (0,) * 4, None, 1000, np.random.default_rng(0))
        tables.styles[1:] = 1
        tables.list_moves()
        return Rollouts(trainer.learner.networks()).play(tables)[0].mean()

    trainer = Trainer(BIG_TWO, replace(RECIPES["big_two"], rounds=14))
    before = score_among_planners()
    figures = [trainer.train_round(number) for number in range(10)]
    assert score_among_planners() > before + 0.1
    assert figures[-1]["belief"] < figures[0]["belief"]
    assert figures[-1]["critic"] < np.var(trainer._play(trainer.learner.networks()).returns)


@pytest.mark.parametrize("name", GAMES)
def test_the_shipped_weights_are_of_todays_recipe(name):
    with np.load(weights_path(GAMES[name])) as saved:
        assert str(saved["recipe"]) == json.dumps(asdict(RECIPES[name]))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["--rounds", "0"], "at least 1"), (["--seed", "-1"], "from 0"), (["--to", "no/such"], "not a folder")],
)
def test_the_command_refuses_before_it_starts(arguments, message):
    with pytest.raises(CommandError, match=message):
        call_command("train", *arguments)


def test_the_command_says_how_to_get_pytorch(monkeypatch):
    monkeypatch.setattr("games.management.commands.train.find_spec", lambda name: None)
    with pytest.raises(CommandError, match="needs PyTorch"):
        call_command("train")
