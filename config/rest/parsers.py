import io
from collections.abc import Mapping
from http import HTTPStatus
from typing import IO, Any

from django.utils.translation import gettext as _
from rest_framework.exceptions import ParseError
from rest_framework.parsers import JSONParser

from config.refusals import Refused

MAX_BODY_BYTES = 64 * 1024
MAX_NESTING = 8


class BoundedJSONParser(JSONParser):
    """Reads one JSON object of limited size and depth."""

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> dict[str, Any]:
        body = stream.read(MAX_BODY_BYTES + 1)
        if len(body) > MAX_BODY_BYTES:
            detail = _("A request's body may have at most %(limit)d bytes.") % {"limit": MAX_BODY_BYTES}
            raise Refused("too_large", detail, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        too_deep = _("The body may be nested at most %(limit)d levels deep.")
        try:
            data = super().parse(io.BytesIO(body), media_type, {"encoding": "utf-8-sig"})
        except RecursionError:
            raise ParseError(too_deep % {"limit": MAX_NESTING}) from None
        if not isinstance(data, dict):
            raise ParseError(_("The body must be a JSON object."))
        if _is_deeper(data, MAX_NESTING):
            raise ParseError(too_deep % {"limit": MAX_NESTING})
        return data


def _is_deeper(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    children = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_is_deeper(child, levels - 1) for child in children)
