from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from accounts.models import User


def player_of(request: HttpRequest) -> User:
    """The signed-in player, for a view that only a signed-in player reaches."""
    if not isinstance(request.user, User):
        raise PermissionDenied
    return request.user
