from django import forms
from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from games.club.models import Club
from games.engine import GAMES
from games.events.formats.match import Match
from games.play.counting import NoPoints, PointsPolicy, why_no_points
from games.play.forms import bot_level_field, clock_field, game_field, number_field
from games.play.models.tables import Table

LEVEL_COOKIE = "opponents"
HAND_COUNTS = (1, 2, 4, 8, 16)
# As many as the form itself advises, one after another, on the default clock.
FEW_HANDS = 2
TABLE_ONLY = ("practice", "public", "chat_allowed", "tracker_allowed")


class Way(TextChoices):
    MATCH = "match", _("All at once")
    ONGOING = "ongoing", _("Ongoing")
    TABLE = "table", _("One after another")


class QuickPlayForm(forms.Form):
    bot_level = bot_level_field(required=False)
    bot_level.widget.attrs["data-display"] = LEVEL_COOKIE

    def clean_bot_level(self) -> str:
        return str(self.cleaned_data["bot_level"] or self.initial["bot_level"])


class PaceForm(forms.Form):
    """The choices that decide how long a table lasts."""

    game = game_field()
    bots = number_field(
        _("Bots"),
        [(count, count) for count in range(max(game.seats for game in GAMES.values()))],
        0,
        _("The other seats are for people whom you invite. You can give empty seats to bots later."),
    )
    turn_seconds = clock_field()
    hands = number_field(_("Hands to play"), [(count, count) for count in HAND_COUNTS], Match.default_hands)
    way = forms.ChoiceField(
        label=_("How the hands are played"),
        choices=Way,
        initial=Way.MATCH.value,
        required=False,
        widget=forms.RadioSelect,
    )

    def clean_way(self) -> Way:
        return Way(self.cleaned_data["way"] or Way.TABLE)

    def clean_bots(self) -> int:
        bots: int = self.cleaned_data["bots"]
        game = GAMES.get(self.cleaned_data.get("game", ""))
        if game and bots >= game.seats:
            raise forms.ValidationError(_("This game has room for at most %(limit)d bots.") % {"limit": game.seats - 1})
        return bots


class CountingForm(PaceForm):
    """With the choices that decide whether a table counts for points."""

    bot_level = bot_level_field()
    practice = forms.BooleanField(
        label=_("Practice table"), help_text=_("It earns no points, and you may ask the coach."), required=False
    )

    def no_points(self) -> NoPoints | None:
        table = Table(**{name: self.cleaned_data[name] for name in ("game", "bot_level", "practice")})
        return why_no_points(table, self.cleaned_data["bots"], PointsPolicy.of(Club.load()))


class TableForm(CountingForm):
    public = forms.BooleanField(
        label=_("List it in the lobby"), help_text=_("Anyone on this site may take a seat."), required=False
    )
    chat_allowed = forms.BooleanField(label=_("Allow chat"), initial=True, required=False)
    tracker_allowed = forms.BooleanField(
        label=_("Allow the card tracker"),
        help_text=_("It shows each player which cards they have not yet seen."),
        initial=True,
        required=False,
    )

    def clean(self) -> None:
        if self.cleaned_data.get("way", Way.TABLE) != Way.TABLE:
            for name in TABLE_ONLY:
                if self.cleaned_data[name] != bool(self.fields[name].initial):
                    self.add_error(name, _("This can be changed only where the hands come one after another."))
