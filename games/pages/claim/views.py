from http import HTTPStatus

from django.contrib import messages
from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from games.selectors.members import unclaimed
from games.services.openings import claim


@never_cache
def claim_account(request: HttpRequest, key: str) -> HttpResponse:
    """Only the button uses the link up: chat apps open links to draw their previews."""
    member = unclaimed().filter(claim_key=key).first()
    if member is None:
        return render(request, "claim/claim.html", status=HTTPStatus.NOT_FOUND)
    if request.method != "POST":
        return render(request, "claim/claim.html", {"member": member})
    login(request, claim(key))
    messages.success(request, _("This account is yours now. Save your personal link to come back on another device."))
    return redirect("accounts:link")
