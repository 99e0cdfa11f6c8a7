"""Fields for JSON bodies. DRF's own are made for forms, and take `5` for a name or `"yes"` for true."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request


class Text(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


class Flag(serializers.BooleanField):
    def to_internal_value(self, data: Any) -> bool:
        if not isinstance(data, bool):
            self.fail("invalid")
        return data


class Whole(serializers.IntegerField):
    def to_internal_value(self, data: Any) -> int:
        if isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


class Options(serializers.Serializer[Any]):
    """A body whose fields are optional, where a misspelt one would otherwise be dropped without a word."""

    ignored: tuple[str, ...] = ()
    """Fields of the answer, which a client may send back."""

    def to_internal_value(self, data: Any) -> Any:
        if unknown := sorted(data.keys() - self.fields.keys() - set(self.ignored)):
            problem = _("There is no such field. The fields are %(fields)s.") % {"fields": ", ".join(self.fields)}
            raise serializers.ValidationError({ascii(unknown[0])[1:-1]: [problem]})
        return super().to_internal_value(data)


def read_body(shape: type[serializers.Serializer[Any]], request: Request) -> dict[str, Any]:
    return _validated(shape(data=request.data))


def read_query(shape: type[serializers.Serializer[Any]], request: Request) -> dict[str, Any]:
    return _validated(shape(data=request.query_params))


def _validated(serializer: serializers.Serializer[Any]) -> dict[str, Any]:
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)
