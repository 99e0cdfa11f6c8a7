from typing import Any

from django.core.management.base import CommandParser

from games.bots import DEFAULT_LEVEL, LEVELS, choose
from games.bots.evaluator import evaluate
from games.engine.errors import Malformed
from games.engine.moves import SeatMove
from games.engine.record_files import parse_json
from games.engine.records import read_record
from games.engine.verdicts import invalid, judge
from games.engine.views import seat_view
from games.management.record_input import RecordCommand


class Command(RecordCommand):
    help = "Prints the move that a bot would make next in each unfinished record. Needs no database."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--level", choices=LEVELS, default=DEFAULT_LEVEL, help="the bot to ask (%(default)s)")
        parser.add_argument("--seed", type=int, default=0, help="the same view and seed give the same move")
        parser.add_argument("--values", action="store_true", help="add every legal move's points and their error")

    def answer(self, text: str, options: dict[str, Any]) -> dict[str, Any]:
        try:
            record = read_record(parse_json(text))
        except Malformed as error:
            return invalid(error)
        verdict = judge(record)
        if verdict["status"] != "open":
            return verdict
        seat = verdict["waiting"][0]
        view = seat_view(record, record.replay(), seat)
        advice = SeatMove(seat, choose(view, options["level"], options["seed"])).as_json()
        if options["values"]:
            advice["values"] = [
                value.move.as_json() | {"points": round(value.points, 2), "error": round(value.error, 2)}
                for value in evaluate(view, seed=options["seed"])
            ]
        return advice
