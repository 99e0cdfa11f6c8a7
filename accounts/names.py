"""Names as people type or paste them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

MAX_NAME_LENGTH = 40

# Phones and chat apps wrap copied text in these. They show nothing, and some would reorder the text around a name.
_STRAY_MARKS = dict.fromkeys(
    [0xAD, 0x61C, 0x200B, 0x200E, 0x200F, *range(0x202A, 0x202F), 0x2060, *range(0x2066, 0x206A), 0xFEFF]
)
# Unicode calls these letters or symbols, but they are drawn as nothing.
_BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0")
_NUMBERS_AT_THE_END = re.compile(r"( ?#\d+)+$")


def tidy(typed: str) -> str:
    """One spelling for text that looks the same: composed, on one line, with single spaces."""
    return unicodedata.normalize("NFC", " ".join(typed.translate(_STRAY_MARKS).split()))


def clean_line(typed: str, limit: int) -> str:
    line = tidy(typed)
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in line):
        raise ValidationError(_("Control characters are not allowed here."), "control_character")
    if len(line) > limit:
        message = _("This may have at most %(limit)d characters, and it has %(length)d.")
        raise ValidationError(message, "max_length", {"limit": limit, "length": len(line)})
    return line


def clean_name(typed: str) -> str:
    name = clean_line(typed, MAX_NAME_LENGTH)
    if not any(map(_is_visible, name)):
        raise ValidationError(_("Please give a name that others can see."), "blank")
    return name


def told_apart(names: Mapping[int, str], beside: Iterable[str] = ()) -> dict[int, str]:
    """Names by player number. Those that look alike gain that number, as does one that imitates the result."""
    counts = Counter(map(_look, (*names.values(), *beside)))
    return {number: f"{name} #{number}" if counts[_look(name)] > 1 else name for number, name in names.items()}


def _look(name: str) -> str:
    return _NUMBERS_AT_THE_END.sub("", unicodedata.normalize("NFKC", name).casefold())


def _is_visible(character: str) -> bool:
    # An unassigned character (Cn) counts: it may be an emoji that is newer than Python's tables.
    return character not in _BLANKS and unicodedata.category(character) not in ("Zs", "Cf", "Mn", "Me")
