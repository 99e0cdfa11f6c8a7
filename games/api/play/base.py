from typing import Any

from rest_framework.pagination import CursorPagination
from rest_framework.views import APIView

from accounts.models import User


class PlayerView(APIView):
    """A route for someone who is signed in."""

    @property
    def player(self) -> User:
        assert isinstance(self.request.user, User)
        return self.request.user


class NewestFirst(CursorPagination):
    page_size = 20
    ordering: Any = "-created_at"
