"""The settings page, and the choices that any page offers."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views import i18n
from django.views.decorators.http import require_POST

from accounts.models import User
from accounts.players import player_of
from accounts.preferences import MAX_QUIET_HOURS, save_preferences
from accounts.views.forms import FaceForm, PreferencesForm


@login_required
def overview(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/settings.html")


@login_required
def preferences(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    form = PreferencesForm(player, data=request.POST or None)
    if not form.is_valid():
        return render(request, "accounts/preferences.html", {"form": form, "max_quiet_hours": MAX_QUIET_HOURS})
    save_preferences(player, **form.choices())
    # The account's choice now stands alone, so that "as my browser says" means just that.
    request.COOKIES.pop(settings.LANGUAGE_COOKIE_NAME, None)
    with translation.override(player.language or translation.get_language_from_request(request)):
        messages.success(request, _("Your settings are saved."))
    response = redirect("accounts:settings")
    response.delete_cookie(settings.LANGUAGE_COOKIE_NAME)
    return response


@login_required
def face(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    form = FaceForm(request.POST or None, initial={"face": player.face})
    if not form.is_valid():
        return render(request, "accounts/face.html", {"form": form})
    save_preferences(player, **form.cleaned_data)
    messages.success(request, _("Your settings are saved."))
    return redirect("accounts:settings")


@require_POST
def set_language(request: HttpRequest) -> HttpResponse:
    """Django's view remembers the choice in the browser. A player's goes on their account too."""
    language = request.POST.get("language")
    if isinstance(request.user, User) and language in dict(settings.LANGUAGES):
        save_preferences(request.user, language=language)
    return i18n.set_language(request)
