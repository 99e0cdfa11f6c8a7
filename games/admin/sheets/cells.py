"""What a cell may hold, as people type it and as spreadsheets save it."""

import re
import unicodedata
from datetime import date, time, timedelta
from typing import Any

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from import_export.widgets import Widget
from openpyxl.cell.cell import ERROR_CODES

from games.admin.sheets.formats import is_blank

_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff"))
_WHOLE_NUMBER = re.compile(
    r"""
      (?P<plain>   \d+ )                            (?: [.,]0{1,2} )?
    | (?P<commas>  [1-9]\d{0,2} (?: ,\d{3} )+ )     (?: \.0+ )?
    | (?P<spaces>  [1-9]\d{0,2} (?: [ '’]\d{3} )+ ) (?: [.,]0+ )?
    | (?P<stops>   [1-9]\d{0,2} (?: \.\d{3} )+ )    ,0+
    """,
    re.VERBOSE | re.ASCII,
)


class Cell(Widget):  # type: ignore[misc]
    def render(self, value: object, **kwargs: Any) -> object:
        """A number is exported as a number."""
        return value


class TextCell(Cell):
    def __init__(self, max_length: int) -> None:
        super().__init__()
        self.max_length = max_length

    def clean(self, value: object, **kwargs: Any) -> str:
        text = _tidied(value)
        if isinstance(value, date | time | timedelta) or text in ERROR_CODES:
            raise ValueError(_("The spreadsheet has turned this into “%s”. Format the cell as text.") % text)
        if any(unicodedata.category(letter) == "Cc" or letter == "\N{REPLACEMENT CHARACTER}" for letter in text):
            raise ValueError(_("This holds a character that cannot be shown. Type it again."))
        if len(text) > self.max_length:
            raise ValueError(
                _("“%(text)s” is longer than %(limit)d characters.") % {"text": _short(text), "limit": self.max_length}
            )
        return text


class WholeNumberCell(Cell):
    def __init__(self, limit: int) -> None:
        super().__init__()
        self.limit = limit

    def clean(self, value: object, **kwargs: Any) -> int:
        text = unicodedata.normalize("NFKC", _tidied(value)).replace("\N{MINUS SIGN}", "-").removeprefix("'")
        if text.startswith("(") and text.endswith(")"):
            text = f"-{text[1:-1]}"
        match = _WHOLE_NUMBER.fullmatch(text[1:].lstrip() if text.startswith(("+", "-")) else text)
        if not match:
            # This covers 1.000, which is one in some countries and a thousand in others.
            raise ValueError(_("“%s” is not clearly a whole number. Write it like 1000 or -25.") % _short(text))
        digits = re.sub(r"\D", "", next(filter(None, match.groups())))
        if float(digits) > self.limit:
            raise ValueError(
                _("“%(text)s” is not between -%(limit)s and %(limit)s.")
                % {"text": _short(text), "limit": f"{self.limit:,}"}
            )
        return int(float(digits)) * (-1 if text.startswith("-") else 1)


def _tidied(value: object) -> str:
    if is_blank(value):
        return ""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return " ".join(unicodedata.normalize("NFC", str(value)).translate(_INVISIBLE).split())


def _short(text: str) -> str:
    return Truncator(text).chars(30)
