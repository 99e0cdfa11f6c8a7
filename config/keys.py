"""Secrets that the site makes for itself on first use."""

import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

# A backup carries the files of the data folder that are named like this.
KEY_FILES = "*_key"


def kept_key(path: Path, make: Callable[[], str]) -> str:
    """The text of `path`, which only its owner may read. Processes that start together all get the same text."""
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False, encoding="utf-8") as draft:
            draft.write(make())
            draft.flush()
            os.fsync(draft.fileno())
        # Unlike a rename, a link never replaces the key of whoever came first.
        with suppress(FileExistsError):
            os.link(draft.name, path)
        Path(draft.name).unlink()
    return path.read_text(encoding="utf-8").strip()
