import os
from dataclasses import asdict, replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games.bots.evaluator.networks import WEIGHTS, weights_path
from games.bots.training.recipes import RECIPES, Recipe
from games.engine import GAMES
from games.engine.game import Game


class Command(BaseCommand):
    help = "Trains the evaluator's networks from nothing, and writes their weights. Needs PyTorch, and no database."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--network", choices=GAMES, help="the game whose networks to train (each in turn)")
        parser.add_argument("--rounds", type=int, help="of play and learning (the full recipe)")
        parser.add_argument("--seed", type=int, default=0, help="chooses the first weights and the deals (%(default)s)")
        parser.add_argument(
            "--to", type=Path, default=WEIGHTS, metavar="FOLDER", help="where the weights go (over the bot's own)"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        rounds, seed, folder = options["rounds"], options["seed"], options["to"]
        if rounds is not None and rounds < 1:
            raise CommandError("--rounds must be at least 1")
        if not 0 <= seed < 2**32:
            raise CommandError(f"--seed must be from 0 to {2**32 - 1}")
        if not (folder.is_dir() and os.access(folder, os.W_OK)):
            raise CommandError(f"{folder} is not a folder that you may write to")
        if not find_spec("torch"):
            raise CommandError("Training needs PyTorch. `make train` installs it, as does `pip install torch`.")
        for name in [options["network"]] if options["network"] else GAMES:
            path = weights_path(GAMES[name], folder)
            _train(GAMES[name], replace(RECIPES[name], rounds=rounds or RECIPES[name].rounds, seed=seed), path)
            self.stdout.write(f"Wrote {path}")


def _train(game: Game, recipe: Recipe, path: Path) -> None:
    from games.bots.training.trainer import Trainer

    trainer = Trainer(game, recipe)
    progress = tqdm(range(recipe.rounds), game.name, unit="round", disable=None)
    for number in progress:
        progress.set_postfix(trainer.train_round(number))
    trainer.learner.networks().save(path, asdict(recipe))
