from typing import Any

from rest_framework.views import APIView

from accounts.models import User
from accounts.players import player_of
from config.rest.pagination import CursorPages


class PlayerView(APIView):
    """A route for someone who is signed in."""

    @property
    def player(self) -> User:
        return player_of(self.request)


class NewestFirst(CursorPages):
    page_size = 20
    ordering: Any = "-created_at"
