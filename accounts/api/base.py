from rest_framework.views import APIView

from accounts.models import User
from accounts.players import player_of


class OpenView(APIView):
    """A route for anyone. It reads no token."""

    authentication_classes = ()
    permission_classes = ()


class PlayerView(APIView):
    """A route for someone who is signed in."""

    @property
    def player(self) -> User:
        return player_of(self.request)
