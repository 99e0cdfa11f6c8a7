"""The secret that the site makes for itself on first use. Only its owner may read the file."""

import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

KEY_FILE = "secret_key"


def kept_key(path: Path, make: Callable[[], str]) -> str:
    """The text of `path`, made if it is missing. Processes that start together all get the same text."""
    if not path.exists():
        draft = _draft(path, make())
        # Unlike a rename, a link never replaces the key of whoever came first.
        with suppress(FileExistsError):
            os.link(draft, path)
        draft.unlink()
    return path.read_text(encoding="utf-8").strip()


def replace_key(path: Path, text: str) -> None:
    _draft(path, text).replace(path)


def _draft(path: Path, text: str) -> Path:
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False, encoding="utf-8") as draft:
        draft.write(text)
        draft.flush()
        os.fsync(draft.fileno())
    return Path(draft.name)
