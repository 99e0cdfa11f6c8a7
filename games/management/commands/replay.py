from typing import Any

from games.engine.verdicts import judge_text
from games.management.record_input import RecordCommand


class Command(RecordCommand):
    help = "Judges hand records, and checks the proof of each deal that has one. Needs no database."

    def answer(self, text: str, options: dict[str, Any]) -> dict[str, Any]:
        return judge_text(text)
