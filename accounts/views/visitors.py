"""A stranger sits down by giving a name, and a player by one tap."""

from django.conf import settings
from django.contrib.auth import login
from django.http import HttpRequest

from accounts.errors import Suspended
from accounts.forms import NameForm
from accounts.limits import SIGN_UPS_FROM_ADDRESS, address_of
from accounts.middleware import browser_zone
from accounts.models import User
from accounts.players import suspended_owner
from accounts.preferences import save_preferences
from accounts.services import sign_up


def name_form(request: HttpRequest) -> NameForm | None:
    """What a stranger must fill in before sitting down."""
    if request.user.is_authenticated:
        return None
    return NameForm(request.POST if request.method == "POST" else None)


def player_for(request: HttpRequest, form: NameForm | None, invite: str = "") -> User:
    """The player, signed up from their valid form if they are a stranger. Raises Refused."""
    if request.user.is_authenticated:
        return request.user
    assert form is not None
    return _sign_up_guest(request, form.cleaned_data["name"], invite)


def _sign_up_guest(request: HttpRequest, name: str, invite: str) -> User:
    """Makes an account from a name alone, and signs this browser in to it."""
    if suspended_owner(request):
        # Signing in would end the session, which may be a guest's only way back to their account.
        raise Suspended
    SIGN_UPS_FROM_ADDRESS.check(address_of(request))
    player = sign_up(name, invite=invite, time_zone=browser_zone(request))
    if settings.LANGUAGE_COOKIE_NAME in request.COOKIES:
        save_preferences(player, language=player.browser_language)
    login(request, player)
    return player
