from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.links import issue_sign_in_link
from accounts.models import User
from config.refusals import Refused
from games.admin.base import Deed, game_choices
from games.models.points import MAX_POINTS, MAX_REASON, Entry, LedgerLock
from games.services.keepers import Role, role_of, set_role, set_suspended
from games.services.points import adjust
from games.texts import game_name


class PlayerDeed(Deed[User]):
    """Nothing can be done to an account that its player has deleted."""

    @classmethod
    def applies_to(cls, subject: User) -> bool:
        return subject.is_active

    def get_subject(self) -> User:
        return get_object_or_404(User, pk=self.kwargs["pk"], deleted_at=None)


class ReasonForm(forms.Form):
    reason = forms.CharField(label=_("Reason"), max_length=MAX_REASON, help_text=_("Players see this in their ledger."))


class AdjustForm(ReasonForm):
    game = forms.ChoiceField(label=_("Game"), choices=game_choices, widget=forms.RadioSelect)
    points = forms.IntegerField(
        label=_("Points to add"),
        min_value=-MAX_POINTS,
        max_value=MAX_POINTS,
        help_text=_("A negative number takes points away."),
    )
    earlier = forms.IntegerField(widget=forms.HiddenInput)

    field_order = ["game", "points"]


class AdjustPoints(PlayerDeed):
    slug = "adjust"
    title = _("Adjust points")
    explanation = _("This adds an entry to the player's ledger. Nothing that is there already changes.")
    form_class = AdjustForm

    def get_initial(self) -> dict[str, Any]:
        return {"earlier": _adjustments(self.get_subject())}

    def perform(self, subject: User, **answers: Any) -> str:
        LedgerLock.take()
        # A form that is sent twice must not count twice.
        if answers.pop("earlier") != _adjustments(subject):
            raise Refused(
                "stale_form",
                gettext("These points were adjusted after you opened this form. Look at the ledger first."),
            )
        adjust(subject, **answers, by=self.keeper)
        words = answers | {"game": game_name(answers["game"]), "points": f"{answers['points']:+}"}
        return gettext("Adjusted %(game)s points by %(points)s: %(reason)s") % words


def _adjustments(player: User) -> int:
    return Entry.objects.filter(player=player, kind=Entry.Kind.ADJUSTMENT).count()


class GiveLink(PlayerDeed):
    slug = "sign-in-link"
    title = _("Make a sign-in link")
    explanation = _(
        "For a player who is locked out. The link works once. It opens their cards, so they are told that you made it."
    )

    def perform(self, subject: User, **answers: Any) -> str:
        if not subject.is_active:
            raise Refused("suspended", gettext("A suspended player cannot sign in. Lift the suspension first."))
        self.link = issue_sign_in_link(subject, by_admin=True)
        return gettext("Made a sign-in link.")

    def done(self, subject: User, outcome: str) -> HttpResponse:
        """The link is shown this once, and kept in no message or log."""
        self.template_name = "admin/club/sign_in_link.html"
        return self.render_to_response(self.get_context_data(link=self.link))


class RoleForm(forms.Form):
    role = forms.TypedChoiceField(label=_("Role"), choices=Role, coerce=Role, widget=forms.RadioSelect)


class ChangeRole(PlayerDeed):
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
        return redirect("home") if subject == self.keeper and not subject.is_superuser else response


class Suspend(PlayerDeed):
    slug = "suspend"
    title = _("Suspend")
    explanation = _(
        "The player cannot sign in or move until you lift this. Their points stay."
        " Their turns time out, and then a bot minds their seats."
    )
    is_grave = True

    def perform(self, subject: User, **answers: Any) -> str:
        if subject == self.keeper:
            raise Refused("own_account", gettext("You cannot suspend yourself."))
        set_suspended(subject, True)
        return gettext("Suspended the account.")


class Reinstate(PlayerDeed):
    slug = "reinstate"
    title = _("Lift the suspension")
    explanation = _("The player can sign in and play again.")

    @classmethod
    def applies_to(cls, subject: User) -> bool:
        return not subject.is_active and subject.deleted_at is None

    def perform(self, subject: User, **answers: Any) -> str:
        set_suspended(subject, False)
        return gettext("Lifted the suspension.")
