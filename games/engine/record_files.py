"""Finding the records in a file: one on each line, or each indented over many."""

import json
import re
from collections.abc import Iterable, Iterator

from games.engine.errors import Malformed

MAX_RECORD_CHARACTERS = 1_000_000

_STARTS_A_RECORD = re.compile(r'\s*\{.*"(format|game|deal)"')
_STRING = re.compile(r'"(?:\\.|[^"\\])*+"?')
_CONTINUES_JSON = re.compile(r'[\s"{}\[\],\d-]')


def split_records(lines: Iterable[str]) -> Iterator[str]:
    """The text of each record, as soon as its last line has been read. A bad line spoils only its own record."""
    pending: list[str] = []
    depth = 0
    for marked_line in lines:
        # Files that were joined keep their byte-order marks.
        line = marked_line.lstrip("\ufeff").rstrip()
        if not line:
            continue
        if pending and not _continues(pending[-1], line):
            yield "\n".join(pending)
            pending, depth = [], 0
        pending.append(line)
        bare = _STRING.sub("", line)
        depth += bare.count("{") + bare.count("[") - bare.count("}") - bare.count("]")
        if depth <= 0 or (len(pending) == 1 and not _opens_a_record(line, depth)):
            yield "\n".join(pending)
            pending, depth = [], 0
    if pending:
        yield "\n".join(pending)


def parse_json(text: str) -> object:
    if len(text) > MAX_RECORD_CHARACTERS:
        raise Malformed(f"a record may have at most {MAX_RECORD_CHARACTERS:,} characters")
    if "\0" in text:
        raise Malformed("bad JSON: it has a NUL character. If the file is UTF-16, save it as UTF-8")
    try:
        return json.loads(text)
    except RecursionError:
        raise Malformed("bad JSON: it is nested too deeply") from None
    except ValueError as error:
        raise Malformed(f"bad JSON: {error}") from None


def _opens_a_record(line: str, depth: int) -> bool:
    """Whether an unfinished line looks like the first of several, rather than one that was cut off."""
    return line[-1] in "{[," and depth <= 2


def _continues(previous: str, line: str) -> bool:
    if line == "{":
        return previous[-1] in "[,:"
    return bool(_CONTINUES_JSON.match(line)) and not _STARTS_A_RECORD.match(line)
