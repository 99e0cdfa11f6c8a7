from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.links import issue_sign_in_link
from accounts.models import User
from config.refusals import Refused
from games.club.admin.base import AdminAction
from games.club.roles import Role, role_of, set_role, set_suspended


class PlayerAction(AdminAction[User]):
    """Nothing can be done to an account that its player has deleted."""

    @classmethod
    def applies_to(cls, subject: User) -> bool:
        return subject.is_active

    def get_subject(self) -> User:
        return get_object_or_404(User, pk=self.kwargs["pk"], deleted_at=None)


class GiveLink(PlayerAction):
    slug = "sign-in-link"
    title = _("Make a sign-in link")
    explanation = _(
        "For a player who is locked out. The link works once. It opens their cards, so they are told that you made it."
    )

    def perform(self, subject: User, **answers: Any) -> str:
        if not subject.is_active:
            raise Refused("suspended", gettext("A suspended player cannot sign in. Lift the suspension first."))
        self.link = issue_sign_in_link(subject)
        return gettext("Made a sign-in link.")

    def done(self, subject: User, outcome: str) -> HttpResponse:
        """The link is shown this once, and kept in no message or log."""
        self.template_name = "club/admin/sign_in_link.html"
        return self.render_to_response(self.get_context_data(link=self.link))


class RoleForm(forms.Form):
    role = forms.TypedChoiceField(label=_("Role"), choices=Role, coerce=Role, widget=forms.RadioSelect)


class ChangeRole(PlayerAction):
    slug = "role"
    title = _("Change role")
    explanation = _("A grade keeper can manage grades and nothing else. An admin can do all that you can.")
    form_class = RoleForm

    def get_initial(self) -> dict[str, Any]:
        return {"role": role_of(self.get_subject())}

    def perform(self, subject: User, **answers: Any) -> str:
        role: Role = answers["role"]
        set_role(subject, role)
        return gettext("Changed the role to: %(role)s.") % {"role": role.label}

    def done(self, subject: User, outcome: str) -> HttpResponse:
        response = super().done(subject, outcome)
        return redirect("home") if subject == self.admin and not subject.is_superuser else response


class Suspend(PlayerAction):
    slug = "suspend"
    title = _("Suspend")
    explanation = _(
        "The player cannot sign in or move until you lift this. Their points stay."
        " A bot minds their seats, and they give up those at which they have yet to be dealt in."
    )
    is_grave = True

    def perform(self, subject: User, **answers: Any) -> str:
        if subject == self.admin:
            raise Refused("own_account", gettext("You cannot suspend yourself."))
        set_suspended(subject, True)
        return gettext("Suspended the account.")


class Reinstate(PlayerAction):
    slug = "reinstate"
    title = _("Lift the suspension")
    explanation = _("The player can sign in and play again.")

    @classmethod
    def applies_to(cls, subject: User) -> bool:
        return not subject.is_active and subject.deleted_at is None

    def perform(self, subject: User, **answers: Any) -> str:
        set_suspended(subject, False)
        return gettext("Lifted the suspension.")
