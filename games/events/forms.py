import json
from datetime import timedelta
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.events.formats.duplicate import OPEN_FOR, Duplicate
from games.events.formats.league import MAX_ROUNDS, League
from games.events.models.events import MAX_ANNOUNCEMENT_LENGTH, MAX_DESCRIPTION_LENGTH, MAX_TITLE_LENGTH
from games.play.forms import clock_field, game_field, number_field
from games.texts.durations import DAY, HOUR, MINUTE, duration

HAND_COUNTS = (1, Duplicate.default_hands, 5, 8, 16, Duplicate.max_hands)
SPANS = (HOUR, 3 * HOUR, DAY, 3 * DAY, 7 * DAY, 30 * DAY)
SCHEDULES = (20 * MINUTE, 30 * MINUTE, HOUR, DAY, 3 * DAY, 7 * DAY, 14 * DAY, 28 * DAY)
OCCASIONS: dict[str, dict[str, object]] = {
    "evening": {"turn_seconds": 30, "rounds": 4, "hands": 4, "round_seconds": ""},
    "term": {"turn_seconds": DAY, "rounds": 6, "hands": 4, "round_seconds": 14 * DAY},
}


class LinesField(forms.CharField):
    def to_python(self, value: Any) -> str:
        # A browser counts a line break as one character, and sends two.
        return (super().to_python(value) or "").replace("\r\n", "\n")


class DayForm(forms.Form):
    day = forms.DateField(input_formats=["%Y-%m-%d"])


class AnnouncementForm(forms.Form):
    text = LinesField(
        label=_("What should everyone know?"),
        help_text=_("It appears on the event’s page, on the projector, and to anyone who is watching."),
        max_length=MAX_ANNOUNCEMENT_LENGTH,
        widget=forms.Textarea({"rows": 4}),
    )


class WordsForm(forms.Form):
    title = forms.CharField(label=_("Title"), max_length=MAX_TITLE_LENGTH, required=False)
    description = LinesField(
        label=_("Description"), max_length=MAX_DESCRIPTION_LENGTH, required=False, widget=forms.Textarea({"rows": 3})
    )


class EventForm(WordsForm):
    """Each format adds its options, under the names that `create_event` has for them."""

    game = game_field()

    def options(self) -> dict[str, Any]:
        return dict(self.cleaned_data)


class DuplicateForm(EventForm):
    hands = number_field(_("Hands"), [(count, count) for count in HAND_COUNTS], Duplicate.default_hands)
    open_for = number_field(
        _("Open for"),
        lambda: [(seconds, duration(seconds)) for seconds in SPANS],
        int(OPEN_FOR.total_seconds()),
        _("Everyone plays whenever they like until then. There is no clock for a move."),
    )
    host_plays = forms.BooleanField(label=_("I will play too"), initial=True, required=False)

    def options(self) -> dict[str, Any]:
        options = super().options()
        closes_at = timezone.now() + timedelta(seconds=options.pop("open_for"))
        return options | {"closes_at": closes_at}


def _schedules() -> list[tuple[object, str]]:
    every = [(seconds, gettext("Every %(time)s") % {"time": duration(seconds)}) for seconds in SCHEDULES]
    return [("", gettext("As soon as the last has ended")), *every]


class LeagueForm(EventForm):
    """An occasion only suggests values for the other fields."""

    occasion = forms.ChoiceField(
        label=_("How long will it run?"),
        choices=[("evening", _("One evening")), ("term", _("A whole term"))],
        required=False,
        widget=forms.RadioSelect({"data-suggests": json.dumps(OCCASIONS)}),
    )
    rounds = forms.IntegerField(label=_("Rounds"), min_value=1, max_value=MAX_ROUNDS)
    hands = forms.IntegerField(label=_("Hands in each round"), min_value=1, max_value=League.max_hands)
    turn_seconds = clock_field()
    round_seconds = forms.TypedChoiceField(
        label=_("When does the next round open?"),
        help_text=_("On a schedule, bots finish the hands that are still in play when the next round is due."),
        choices=_schedules,
        coerce=int,
        empty_value=None,
        required=False,
    )
    starts_at = forms.DateTimeField(
        label=_("Start by itself at"), required=False, widget=forms.DateTimeInput({"type": "datetime-local"})
    )
    host_plays = forms.BooleanField(
        label=_("I am playing too"), help_text=_("Untick this if you only organise."), initial=True, required=False
    )

    def __init__(self, data: Any = None) -> None:
        super().__init__(data, initial={"occasion": "evening", **OCCASIONS["evening"]})
        self.fields["turn_seconds"].help_text = _(
            "Under 10 minutes, a round’s hands come one after another. On a slower clock they come all at once."
        )
        hint = gettext("In the time zone %(zone)s. Leave it empty to start the league yourself.")
        self.fields["starts_at"].help_text = hint % {"zone": timezone.get_current_timezone_name()}

    def clean_round_seconds(self) -> int | None:
        seconds: int | None = self.cleaned_data["round_seconds"]
        if seconds and seconds <= self.cleaned_data.get("turn_seconds", 0):
            raise forms.ValidationError(_("A round must last longer than the time for one move."))
        return seconds

    def options(self) -> dict[str, Any]:
        return {name: value for name, value in super().options().items() if name != "occasion"}
