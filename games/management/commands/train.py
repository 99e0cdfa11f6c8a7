import gc
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import trange

from games.bots.strong.network import WEIGHTS, weights_path
from games.bots.training import COURSES, Trainer
from games.engine import GAMES

# The hands in play make no cycles, and searching them for some slows the training.
_OBJECTS_BETWEEN_COLLECTIONS = 1_000_000


class Command(BaseCommand):
    help = "Trains the strong bot from nothing by self-play, and writes its weights. Needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--game", choices=GAMES, help="(each in turn)")
        parser.add_argument("--rounds", type=int, help="of play and learning (as many as the shipped weights had)")
        parser.add_argument("--seed", type=int, default=0)
        parser.add_argument("--to", type=Path, default=WEIGHTS, metavar="FOLDER", help="(where the bot reads them)")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["rounds"] is not None and options["rounds"] < 1:
            raise CommandError("--rounds must be at least 1")
        if options["seed"] < 0:
            raise CommandError("--seed must not be negative")
        if not options["to"].is_dir():
            raise CommandError(f"{options['to']} is not a folder")
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        for game in [GAMES[options["game"]]] if options["game"] else GAMES.values():
            trainer, rounds = Trainer(game, options["seed"]), options["rounds"] or COURSES[game.name].rounds
            for done in (progress := trange(rounds, desc=game.name, unit="round", disable=None)):
                progress.set_postfix_str(f"sparring seats score {trainer.train_round(done / rounds):+.1f}")
            path = weights_path(game, options["to"])
            trainer.policy.save(path)
            self.stdout.write(f"Wrote {path}")
