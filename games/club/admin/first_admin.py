"""The one-time link that makes a site's first admin."""

from datetime import timedelta
from http import HTTPStatus

from django.conf import settings
from django.contrib.admin.models import LogEntry
from django.contrib.auth import login, password_validation
from django.core import signing
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.forms import NameForm, password_field
from accounts.models import User
from games.club.admin.base import log
from games.club.roles import Role, admins, lock_club, new_account, set_role

LINK_LIFE = timedelta(days=1)
LOG_MESSAGE = "Became an admin by the setup link."


class AdminSignUpForm(NameForm):
    password = password_field(_("Password"), "new-password", validators=[password_validation.validate_password])


def setup_link() -> str | None:
    """The link, or None on a site that has an admin."""
    if admins().exists():
        return None
    return settings.PAIZHUO_URL + reverse("first_admin", args=[_signer().sign("admin")])


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def set_up(request: HttpRequest, token: str) -> HttpResponse:
    if not _is_good(token):
        return _spent(request)
    player = request.user if isinstance(request.user, User) and "promote" in request.POST else None
    form = AdminSignUpForm(request.POST if request.method == "POST" and not player else None)
    if not (player or form.is_valid()):
        return render(request, "club/admin/first_admin.html", {"form": form})
    with transaction.atomic():
        lock_club()
        if not _is_good(token):
            return _spent(request)
        admin = player or new_account(**form.cleaned_data)
        if player is None:
            admin.save()
        set_role(admin, Role.ADMIN)
        log(admin, admin, LOG_MESSAGE)
    login(request, admin)
    return redirect("admin:index")


def _spent(request: HttpRequest) -> HttpResponse:
    return render(request, "club/admin/first_admin.html", {"has_admin": admins().exists()}, status=HTTPStatus.NOT_FOUND)


def _is_good(token: str) -> bool:
    try:
        _signer().unsign(token, max_age=LINK_LIFE)
    except signing.BadSignature:
        return False
    return not admins().exists()


def _signer() -> signing.TimestampSigner:
    # Each use changes the salt, so a used link stays dead even if the site loses its admin again.
    uses = LogEntry.objects.filter(change_message=LOG_MESSAGE).count()
    return signing.TimestampSigner(salt=f"first-admin-{uses}")
