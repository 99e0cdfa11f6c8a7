from datetime import time
from typing import Any

from rest_framework import serializers

from accounts.models import MAX_LABEL_LENGTH
from accounts.names import MAX_NAME_LENGTH, clean_line, clean_name
from accounts.passwords import MAX_PASSWORD_LENGTH
from config.rest.fields import Text


class Name(Text):
    def __init__(self, **options: Any) -> None:
        super().__init__(help_text=f"At most {MAX_NAME_LENGTH} characters. Players may share one.", **options)

    def to_internal_value(self, data: Any) -> str:
        return clean_name(super().to_internal_value(data))


class Label(Text):
    def __init__(self) -> None:
        super().__init__(required=False, allow_blank=True, help_text=f"At most {MAX_LABEL_LENGTH} characters.")

    def to_internal_value(self, data: Any) -> str:
        return clean_line(super().to_internal_value(data), MAX_LABEL_LENGTH)


class Email(Text, serializers.EmailField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=254, **options)


class Password(Text):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=MAX_PASSWORD_LENGTH, trim_whitespace=False, **options)


class Login(Text):
    """An account's id may come as the number that the API gave."""

    def to_internal_value(self, data: Any) -> str:
        return super().to_internal_value(str(data) if type(data) is int else data)


class TimeOfDay(serializers.CharField):
    """Hours and minutes on the player's own clock. OpenAPI's `time` format would need seconds and an offset."""

    def __init__(self) -> None:
        super().__init__(required=False, allow_null=True, help_text="HH:MM, in the player's zone.")

    def run_validation(self, data: Any = serializers.empty) -> Any:
        clock = serializers.TimeField(required=False, allow_null=True, input_formats=["%H:%M", "%H:%M:00"])
        return clock.run_validation(data)

    def to_representation(self, value: time) -> str:  # type: ignore[override]
        return value.isoformat("minutes")
