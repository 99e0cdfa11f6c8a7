from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from config.refusals import Refused
from games.club.admin.base import game_choices
from games.club.admin.players import PlayerAction
from games.points.models import MAX_POINTS, MAX_REASON, Entry, LedgerLock
from games.points.services.ledger import adjust
from games.texts import game_name


class ReasonForm(forms.Form):
    reason = forms.CharField(label=_("Reason"), max_length=MAX_REASON, help_text=_("The players concerned see this."))


class AdjustForm(ReasonForm):
    game = forms.ChoiceField(label=_("Game"), choices=game_choices, widget=forms.RadioSelect)
    points = forms.IntegerField(
        label=_("Points to add"),
        min_value=-MAX_POINTS,
        max_value=MAX_POINTS,
        help_text=_("A negative number takes points away."),
    )
    outside_seasons = forms.BooleanField(
        label=_("Keep it out of the seasons"),
        help_text=_("It then counts only for all-time points and the grade."),
        required=False,
    )
    earlier = forms.IntegerField(widget=forms.HiddenInput)

    field_order = ["game", "points"]


class AdjustPoints(PlayerAction):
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
        adjust(subject, **answers, by=self.admin)
        words = answers | {"game": game_name(answers["game"]), "points": f"{answers['points']:+}"}
        if answers["outside_seasons"]:
            return gettext("Adjusted %(game)s points by %(points)s, outside the seasons: %(reason)s") % words
        return gettext("Adjusted %(game)s points by %(points)s: %(reason)s") % words


def _adjustments(player: User) -> int:
    return Entry.objects.filter(player=player, kind=Entry.Kind.ADJUSTMENT).count()
