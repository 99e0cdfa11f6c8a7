from django.utils import translation
from django.utils.translation import gettext as _
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed

from accounts.errors import SUSPENDED
from accounts.models import Token, User, digest_of

# Every move pays for this query, and as SQL it costs about half of what the ORM's join does.
_OWNER = (
    f"SELECT player.* FROM {User._meta.db_table} player"
    f" JOIN {Token._meta.db_table} token ON token.player_id = player.id WHERE token.digest = %s"
)


class BearerAuthentication(TokenAuthentication):
    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[User, None]:
        player = next(iter(User.objects.raw(_OWNER, [digest_of(key)])), None)
        if player is None:
            raise AuthenticationFailed(_("This token is unknown, or has been revoked."))
        if player.language:
            translation.activate(player.language)
        if not player.is_active:
            raise AuthenticationFailed(SUSPENDED)
        return player, None
