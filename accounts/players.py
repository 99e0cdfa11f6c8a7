from collections.abc import Iterable

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare

from accounts.models import User
from accounts.names import told_apart


def player_of(request: HttpRequest) -> User:
    """The signed-in player, for a view that only a signed-in player reaches."""
    if not isinstance(request.user, User):
        raise PermissionDenied
    return request.user


def suspended_owner(request: HttpRequest) -> User | None:
    """The player whom this browser would be signed in as, were they not suspended. Django takes them for a stranger."""
    if request.user.is_authenticated or SESSION_KEY not in request.session:
        return None
    player = User.objects.filter(pk=request.session[SESSION_KEY], is_active=False, deleted_at=None).first()
    signature = request.session.get(HASH_SESSION_KEY, "")
    return player if player and constant_time_compare(signature, player.get_session_auth_hash()) else None


def names_of(players: Iterable[User | None], beside: Iterable[str] = ()) -> dict[int, str]:
    """What to call some players who appear together, `beside` some bots, by number. Deleted ones stay alike."""
    people = [player for player in players if player]
    living = {player.pk: player.name for player in people if not player.deleted_at}
    return {player.pk: player.name for player in people} | told_apart(living, beside)
