from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games.bots.strong.network import WEIGHTS, weights_path
from games.bots.training import count_stages, train
from games.bots.training.courses import COURSES
from games.bots.training.trainer import Trainer
from games.engine import GAMES


class Command(BaseCommand):
    help = "Trains the strong bot from nothing by self-play, and writes its weights. Needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--game", choices=GAMES, help="(each in turn)")
        parser.add_argument("--rounds", type=int, help="of play and learning, 768 hands each (the game's own number)")
        parser.add_argument("--seed", type=int, default=0)
        parser.add_argument("--to", type=Path, default=WEIGHTS, metavar="FOLDER", help="(where the bot reads them)")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["rounds"] is not None and options["rounds"] < 1:
            raise CommandError("--rounds must be at least 1")
        if options["seed"] < 0:
            raise CommandError("--seed must not be negative")
        if not options["to"].is_dir():
            raise CommandError(f"{options['to']} is not a folder")
        for game in [GAMES[options["game"]]] if options["game"] else GAMES.values():
            stages = count_stages(options["rounds"] or COURSES[game.name].rounds)
            progress = tqdm(
                train(Trainer(game, options["seed"]), stages), game.name, stages, unit="stage", disable=None
            )
            for stage in progress:
                progress.set_postfix_str(f"sparring seats score {stage.sparring_score:+.1f}")
            path = weights_path(game, options["to"])
            stage.policy.save(path)
            self.stdout.write(f"Wrote {path}")
