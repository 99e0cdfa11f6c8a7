"""The one-time link that makes a site's first admin."""

from datetime import timedelta

from django.conf import settings
from django.contrib.admin.models import LogEntry
from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse

from accounts.models import User

LINK_LIFE = timedelta(days=1)
LOG_MESSAGE = "Became an admin by the setup link."


def setup_link() -> str | None:
    """The link, or None on a site that has an admin."""
    if _has_admin():
        return None
    return settings.PAIZHUO_URL + reverse("first_admin", args=[_signer().sign("admin")])


def set_up(request: HttpRequest, token: str) -> HttpResponse:
    raise Http404


def _has_admin() -> bool:
    return User.objects.filter(is_superuser=True, is_staff=True, is_active=True).exists()


def _signer() -> signing.TimestampSigner:
    # Each use changes the salt, so a used link stays dead even if the site loses its admin again.
    uses = LogEntry.objects.filter(change_message=LOG_MESSAGE).count()
    return signing.TimestampSigner(salt=f"first-admin-{uses}", sep=".")
