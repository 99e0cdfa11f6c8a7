"""The base of the commands that answer each record of a file with a line of JSON."""

import json
import sys
from pathlib import Path
from typing import Any, TextIO

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.engine.record_files import split_records
from games.engine.verdicts import is_fault


class RecordCommand(BaseCommand):
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="one record, or one to a line; - for standard input")

    def answer(self, text: str, options: dict[str, Any]) -> dict[str, Any]:
        """The line to print for one record's text. An illegal or invalid `status` makes the command exit 1."""
        raise NotImplementedError

    def handle(self, *args: Any, **options: Any) -> None:
        faulty = False
        with _open(options["file"]) as lines:
            for text in split_records(lines):
                line = self.answer(text, options)
                faulty |= is_fault(line)
                self.stdout.write(json.dumps(line))
                self.stdout.flush()
        if faulty:
            sys.exit(1)


def _open(file: str) -> TextIO:
    try:
        if file == "-":
            return open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False)
        return Path(file).open(encoding="utf-8-sig", errors="replace")
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}", returncode=2) from error
