"""Voiding many hands at once, from the page of a table or of a player."""

from typing import Any

from django import forms
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.club.admin.players import PlayerAction
from games.play.admin.tables import TableAction
from games.play.models.tables import Table
from games.points.admin.adjustments import ReasonForm
from games.points.selectors.company import hands_shared_with
from games.points.selectors.hands import can_void
from games.points.services.voiding import void_shared, void_table


class VoidTable(TableAction):
    slug = "void"
    title = _("Void the table")
    explanation = _(
        "The points of every hand at this table are reversed, and a table still in play is ended."
        " Those hands no longer count in ratings. The table's own totals stay. This cannot be undone."
    )
    form_class = ReasonForm
    is_grave = True

    @classmethod
    def applies_to(cls, subject: Table) -> bool:
        return can_void(hand__table=subject)

    def perform(self, subject: Table, **answers: Any) -> str:
        words = answers | {"hands": void_table(subject, answers["reason"], self.admin)}
        return gettext("Voided the table. Hands: %(hands)d. %(reason)s") % words


class SharedForm(ReasonForm):
    def __init__(self, player: User, **options: Any) -> None:
        super().__init__(**options)
        shared = hands_shared_with(player)
        others = User.objects.in_bulk(shared)
        choices = [
            (
                pk,
                f"{others[pk].name} #{pk} · " + ngettext("%(count)d hand", "%(count)d hands", count) % {"count": count},
            )
            for pk, count in sorted(shared.items(), key=lambda pair: (-pair[1], pair[0]))
        ]
        self.fields["other"] = forms.TypedChoiceField(label=_("Shared with"), choices=[("", "–"), *choices], coerce=int)
        self.order_fields(["other"])


class VoidShared(PlayerAction):
    slug = "void-shared"
    title = _("Void shared hands")
    explanation = _(
        "Every hand that these two accounts were both in, at a table or on the score pad, is reversed for all of its"
        " players. Those hands no longer count in ratings. This cannot be undone."
    )
    form_class = SharedForm
    is_grave = True

    @classmethod
    def applies_to(cls, subject: User) -> bool:
        return not subject.deleted_at and bool(hands_shared_with(subject))

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"player": self.get_subject()}

    def perform(self, subject: User, **answers: Any) -> str:
        hands = void_shared(subject, User.objects.get(pk=answers["other"]), answers["reason"], self.admin)
        # By number, since the log outlives a deleted player's name.
        words = answers | {"hands": hands}
        return gettext("Voided the hands shared with player #%(other)d. Hands: %(hands)d. %(reason)s") % words
