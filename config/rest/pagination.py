from typing import Any

from django.core.exceptions import ValidationError
from rest_framework.exceptions import NotFound
from rest_framework.pagination import CursorPagination


class CursorPages(CursorPagination):
    """DRF refuses a cursor that it cannot decode, but not one whose position the database cannot take."""

    def paginate_queryset(self, *args: Any, **options: Any) -> Any:
        try:
            return super().paginate_queryset(*args, **options)
        except (OverflowError, ValidationError, ValueError):
            raise NotFound(self.invalid_cursor_message) from None
