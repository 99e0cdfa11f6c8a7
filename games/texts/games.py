from collections.abc import Mapping

from django.utils.translation import pgettext_lazy

from games.engine.game import State
from games.texts import big_two, red_ten
from games.texts.wording import OptionText

_WORDINGS = {"big_two": big_two.WORDING, "red_ten": red_ten.WORDING}
_PRESETS = {name: text for wording in _WORDINGS.values() for name, text in wording.presets.items()}
_ROLES = {name: text for wording in _WORDINGS.values() for name, text in wording.roles.items()}
_LEVELS = {
    "easy": pgettext_lazy("bot level", "Easy"),
    "normal": pgettext_lazy("bot level", "Normal"),
    "strong": pgettext_lazy("bot level", "Strong"),
}


def game_name(name: str) -> str:
    return str(_WORDINGS[name].name)


def preset_name(name: str) -> str:
    return str(_PRESETS[name])


def role_name(role: str) -> str:
    return str(_ROLES[role]) if role else ""


def level_name(level: str) -> str:
    return str(_LEVELS[level])


def option_texts(game: str) -> Mapping[str, OptionText]:
    return _WORDINGS[game].options


def score_lines(game: str, final_state: State) -> list[str]:
    return _WORDINGS[game].score_lines(final_state)
