from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX, make_password
from django.db.models import Q
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.errors import Suspended
from accounts.limits import FAILURES_FOR_LOGIN, FAILURES_FROM_ADDRESS, address_of
from accounts.models import User, number_in
from accounts.names import tidy

# Checking a password is slow on purpose, so only this many accounts are tried for one name or address.
MAX_NAMESAKES = 5
SIGN_IN_FAILED = _("That did not match an account. If others share your name, use your email or your player number.")


class PlayerBackend(ModelBackend):
    """Signs a player in by number, username, email or name. The password tells those who share one apart."""

    def authenticate(
        self, request: HttpRequest | None, username: str | None = None, password: str | None = None, **kwargs: Any
    ) -> User | None:
        if username is None or password is None:
            return None
        login = tidy(username)
        address = address_of(request) if request else ""
        counts = [(FAILURES_FROM_ADDRESS, address), (FAILURES_FOR_LOGIN, number_in(login) or login.lower())]
        for rate, key in counts:
            rate.check(key)
        player, tried = _match(login, password)
        if player is None:
            return None
        # Otherwise a namesake could guess for ever, by setting their own password to each guess.
        if tried == 1:
            for rate, key in counts:
                rate.refund(key)
        if not self.user_can_authenticate(player):
            raise Suspended
        return player


def _match(login: str, password: str) -> tuple[User | None, int]:
    """The one account that the password opens, if any, and how many accounts it was tried on."""
    # What is unique comes first, so that nobody can take another's way in by choosing it as a name.
    unique = list((User.objects.numbered(login) | User.objects.filter(username=login)).order_by("pk"))
    for tried, player in enumerate(unique, start=1):
        if player.check_password(password):
            return player, tried
    with_password = User.objects.exclude(Q(password="") | Q(password__startswith=UNUSABLE_PASSWORD_PREFIX))
    shared = with_password.filter(Q(email__iexact=login) | Q(name__iexact=login))
    namesakes = list(shared.order_by("-is_active", "-email_confirmed", "pk")[:MAX_NAMESAKES]) if login else []
    if not unique and not namesakes:
        make_password(password)  # An unknown login takes as long as a wrong password.
    matches = [player for player in namesakes if player.check_password(password)]
    return matches[0] if len(matches) == 1 else None, len({*unique, *namesakes})
