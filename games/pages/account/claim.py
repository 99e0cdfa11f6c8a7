from django.contrib import messages
from django.contrib.auth import login
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.pages.opening import LinkView
from games.selectors.members import claimant
from games.services.openings import claim


class ClaimLinkView(LinkView):
    def preview(self, link: str) -> HttpResponse:
        return render(self.request, "claim/claim.html", {"member": claimant(link), "link": link})

    def use(self, link: str) -> HttpResponse:
        login(self.request, claim(link))
        messages.success(
            self.request, _("This account is yours now. Save your personal link to come back on another device.")
        )
        return redirect("accounts:link")
