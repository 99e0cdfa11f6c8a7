"""Passwords: optional, changed with the old one, and reset by Django's own tokens."""

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.core.exceptions import ValidationError
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _

from accounts.limits import FAILURES_FOR_LOGIN, MAIL_TO_ADDRESS
from accounts.mail import send_mail
from accounts.models import User
from config.links import site_url
from config.refusals import Refused

MAX_PASSWORD_LENGTH = 256
MAX_ACCOUNTS_IN_MAIL = 20


def check_current_password(player: User, password: str) -> None:
    """Guards a change of password or email. A guest has no password to give."""
    if not player.has_password:
        return
    FAILURES_FOR_LOGIN.check(f"current:{player.pk}")
    if not player.check_password(password):
        raise ValidationError({"current_password": _("That is not your current password.")})
    FAILURES_FOR_LOGIN.refund(f"current:{player.pk}")


def set_password(player: User, password: str) -> None:
    player.set_password(password)
    player.save(update_fields=["password"])


def send_reset_links(address: str) -> None:
    """One mail, with a link for each account that has the address: a family often shares one. Guests get one too."""
    if not settings.PAIZHUO_SENDS_EMAIL:
        raise Refused("no_email", _("This site sends no email. Ask its admin for a sign-in link."))
    MAIL_TO_ADDRESS.check(address.lower())
    players = User.objects.filter(email__iexact=address, is_active=True).order_by("-email_confirmed", "pk")
    if links := [(player, reset_link(player)) for player in players[:MAX_ACCOUNTS_IN_MAIL]]:
        subject = _("Choose a new password for Paizhuo")
        send_mail(links[0][0].email, subject, "accounts/mail/reset.txt", {"links": links})


def reset_link(player: User) -> str:
    account = urlsafe_base64_encode(str(player.pk).encode())
    return site_url("accounts:open_reset_link", secret=f"{account}.{default_token_generator.make_token(player)}")
