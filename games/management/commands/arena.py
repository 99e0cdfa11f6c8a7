from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games.bots import LEVELS
from games.bots.arena import Match, as_table
from games.bots.arena.entrants import BadEntrant
from games.engine import GAMES
from games.engine.errors import Malformed
from games.engine.game import Game, Rules
from games.engine.record_files import parse_json


class Command(BaseCommand):
    help = "Plays bots against each other on paired deals, and reports what each gains. Needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "entrants", nargs="*", default=LEVELS, metavar="BOT", help="a level or a module:function (all the levels)"
        )
        parser.add_argument("--against", default="normal", metavar="BOT", help="who has the other seats (%(default)s)")
        parser.add_argument(
            "--game", choices=GAMES, help="the game to play (the one with the preset, or else each in turn)"
        )
        parser.add_argument("--rules", default="{}", help="a preset's name, or house rules as JSON")
        parser.add_argument("--deals", type=int, default=1000, help="how many to play (%(default)s)")
        parser.add_argument("--seed", type=int, default=0, help="chooses the deals (%(default)s)")
        parser.add_argument("--processes", type=int, help="how many play at once (one for each core)")

    def handle(self, *args: Any, **options: Any) -> None:
        deals, processes, field = options["deals"], options["processes"], options["against"]
        if deals < 2:
            raise CommandError("--deals must be at least 2, to give an error estimate")
        if processes is not None and processes < 1:
            raise CommandError("--processes must be at least 1")
        with_the_preset = [game for game in GAMES.values() if options["rules"] in game.presets]
        games = [GAMES[options["game"]]] if options["game"] else with_the_preset or GAMES.values()
        matches = [
            Match(game.name, _read_rules(game, options["rules"]), tuple(options["entrants"]), field, options["seed"])
            for game in games
        ]
        for match in matches:
            played = tqdm(match.play(deals, processes), match.game, deals, leave=False, unit="deal", disable=None)
            try:
                results = match.results(played)
            except BadEntrant as error:
                raise CommandError(str(error)) from error
            self.stdout.write(f"{match.game}: {deals} deals among {field}\n{as_table(results)}")


def _read_rules(game: Game, text: str) -> Rules:
    if text in game.presets:
        return game.presets[text]
    try:
        return game.read_rules(parse_json(text))
    except Malformed as error:
        presets = ", ".join(game.presets) or "none"
        cause = error if text.lstrip().startswith("{") else "it is neither a preset nor a JSON object"
        raise CommandError(f"--rules for {game.name} (its presets: {presets}): {cause}") from error
