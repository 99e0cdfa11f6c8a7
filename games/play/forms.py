"""The choices that every way of opening a table offers."""

import json
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.bots import DEFAULT_LEVEL, LEVELS
from games.engine import GAMES
from games.engine.game import Game, RuleValue
from games.play.models.tables import DEFAULT_TURN_SECONDS, MAX_TURN_SECONDS
from games.texts import game_name, level_name, option_texts, preset_name
from games.texts.durations import DAY, HOUR, MINUTE, duration
from games.texts.guides import GUIDES

CLOCKS = (30, 2 * MINUTE, HOUR, 12 * HOUR, DAY, 3 * DAY, 7 * DAY, MAX_TURN_SECONDS)
STANDARD = "standard"


def number_field(label: Any, choices: Any, initial: int, help_text: Any = "") -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=int, initial=initial, help_text=help_text, widget=forms.RadioSelect
    )


def game_field() -> forms.ChoiceField:
    return forms.ChoiceField(
        label=_("Game"),
        choices=lambda: [(name, game_name(name)) for name in GAMES],
        initial=next(iter(GAMES)),
        widget=forms.RadioSelect,
    )


def clock_field() -> forms.TypedChoiceField:
    return number_field(
        _("Time for each move"), lambda: [(seconds, duration(seconds)) for seconds in CLOCKS], DEFAULT_TURN_SECONDS
    )


def bot_level_field(*, required: bool = True) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=_("How well bots play"),
        choices=lambda: [(level, level_name(level)) for level in LEVELS],
        initial=DEFAULT_LEVEL,
        required=required,
        widget=forms.RadioSelect,
    )


class RulesForm(forms.Form):
    """One game's house rules. A preset is the starting point, and each option that is sent overrides it."""

    def __init__(self, game: Game, data: Any = None) -> None:
        super().__init__(data, prefix=game.name)
        self.game = game
        if game.presets:
            self.fields["preset"] = forms.ChoiceField(
                label=_("Style of play"),
                choices=[(STANDARD, _("Standard")), *((name, preset_name(name)) for name in game.presets)],
                initial=STANDARD,
                required=False,
                widget=forms.RadioSelect,
            )
        for option, text in option_texts(game.name).items():
            values = {str(value): value for value in game.options[option]}
            self.fields[option] = forms.TypedChoiceField(
                label=text.label,
                choices=[(key, text.values[value]) for key, value in values.items()],
                coerce=values.__getitem__,
                empty_value=None,
                required=False,
            )
        for option, needs in game.only_under.items():
            self.fields[option].widget.attrs |= {
                "data-under": self.add_prefix(needs.option),
                "data-values": json.dumps(list(map(str, needs.values))),
            }

    @property
    def options(self) -> list[forms.BoundField]:
        return [self[option] for option in self.game.options]

    @property
    def presets(self) -> dict[str, dict[str, str]]:
        """For the page: the value of each field under each preset."""
        return {
            name: {self.add_prefix(option): str(value) for option, value in self.game.with_defaults(rules).items()}
            for name, rules in {STANDARD: {}, **self.game.presets}.items()
        }

    def rules(self) -> dict[str, RuleValue]:
        """Those that differ from the default."""
        options = self.game.options
        chosen = {option: self.cleaned_data[option] for option in options if self.cleaned_data[option] is not None}
        return self.game.departures({**self.game.presets.get(self.cleaned_data.get("preset", ""), {}), **chosen})


def rules_forms(data: Any) -> dict[str, RulesForm]:
    return {game.name: RulesForm(game, data) for game in GAMES.values()}


def game_choices(rules: dict[str, RulesForm]) -> dict[str, Any]:
    """What the templates for choosing a game and its rules need."""
    return {
        "games": [(GAMES[game], GUIDES[game], form) for game, form in rules.items()],
        "presets": {game: form.presets for game, form in rules.items()},
    }
