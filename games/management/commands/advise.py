from typing import Any

from django.core.management.base import CommandParser

from games.bots import DEFAULT_LEVEL, LEVELS, choose, strong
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
        level, seed = options["level"], options["seed"]
        if not options["values"]:
            return SeatMove(seat, choose(view, level, seed)).as_json()
        values = evaluate(view, seed=seed)
        move = strong.move_by(view, values) if level == "strong" else choose(view, level, seed)
        listed = [v.move.as_json() | {"points": round(v.points, 2), "error": round(v.error, 2)} for v in values]
        return SeatMove(seat, move).as_json() | {"values": listed}
