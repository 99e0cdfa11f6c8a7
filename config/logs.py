"""Logs name the table, and never hold a secret that came in an address."""

import logging
import re

from django.db import InterfaceError, OperationalError

_UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
# Every token, key and invitation is at least this long, and no word of a route is.
_SECRET = re.compile(rf"(?<=[/=])(?!{_UUID})[\w.:%~-]{{16,}}|(?<=Bearer )\S+")
_SOURCE_LINE = re.compile(r'\s*File "')


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        if isinstance(error, OperationalError | InterfaceError):
            # An outage fails every request in the same way, and where it struck each one is of no interest.
            brief = {"msg": f"{record.getMessage()}: {error}", "args": (), "exc_info": None, "exc_text": None}
            record = logging.makeLogRecord(vars(record) | brief)
        lines = super().format(record).split("\n")
        return "\n".join(line if _SOURCE_LINE.match(line) else _SECRET.sub("***", line) for line in lines)
