from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import Direction, OpenApiResponse
from rest_framework import serializers


class ErrorSerializer(serializers.Serializer[Any]):
    code = serializers.CharField(help_text="For programs. It never changes.")
    detail = serializers.CharField(help_text="For people, in the caller's language.")

    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        # A serializer cannot declare a field by this name, which is one of its own attributes.
        problems = serializers.DictField(child=serializers.ListField(child=serializers.CharField()), required=False)
        return super().get_fields() | {"fields": problems}


class Schema(AutoSchema):
    """Documents the one shape of error on every route."""

    def _get_response_bodies(self, direction: Direction = "response") -> dict[str, Any]:
        refusal = OpenApiResponse(ErrorSerializer, description="A refusal")
        bodies: dict[str, Any] = super()._get_response_bodies(direction)
        return bodies | {"4XX": self._get_response_for_code(refusal, "4XX", direction=direction)}  # type: ignore[no-untyped-call]
