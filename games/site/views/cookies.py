"""The choices that one browser keeps. The server sets their cookies, since Safari drops a script's after seven days."""

from http import HTTPStatus

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.views.decorators.http import require_POST

from games.site.forms import LEVEL_COOKIE

# Each is a cookie and a `data-` attribute of <html>. The first value is the default.
DISPLAY_CHOICES = {
    "theme": ("system", "light", "dark"),
    "deck": ("two", "four"),
    "size": ("normal", "large"),
    "sort": ("rank", "suit", "combination"),
    "pace": ("auto", "steady", "brisk", "instant"),
    "confirm": ("no", "yes"),
    "onward": ("yes", "no"),
    "sound": ("on", "off"),
    "tracker": ("panel", "pinned"),
}


class CookieForm(forms.Form):
    """A display choice, the front page's level of bots, or a prompt's `data-dismiss`, whose name ends in `_seen`."""

    name = forms.RegexField(rf"^({'|'.join(DISPLAY_CHOICES)}|{LEVEL_COOKIE}|[a-z_]+_seen)\Z", max_length=40)
    value = forms.SlugField(max_length=40)


@require_POST
def remember(request: HttpRequest) -> HttpResponse:
    form = CookieForm(request.POST)
    if not form.is_valid():
        return HttpResponseBadRequest(form.errors.as_text(), content_type="text/plain")
    return keep(HttpResponse(status=HTTPStatus.NO_CONTENT), **form.cleaned_data)


def keep(response: HttpResponse, name: str, value: str) -> HttpResponse:
    response.set_cookie(name, value, settings.SESSION_COOKIE_AGE, samesite="Lax")
    return response
