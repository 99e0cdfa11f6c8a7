"""Who the bots are. Each level has one for every seat, so no two at a table are alike, and nothing need be stored."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy
from django_stubs_ext import StrOrPromise


class Character(NamedTuple):
    face: str
    name: StrOrPromise


CAST = {
    "easy": (
        Character("lamb", pgettext_lazy("a bot's name: a lamb", "Woolly")),
        Character("chick", pgettext_lazy("a bot's name: a chick", "Pip")),
        Character("rabbit", pgettext_lazy("a bot's name: a rabbit", "Mochi")),
        Character("pig", pgettext_lazy("a bot's name: a pig", "Truffle")),
        Character("frog", pgettext_lazy("a bot's name: a frog", "Puddle")),
    ),
    "normal": (
        Character("koala", pgettext_lazy("a bot's name: a koala", "Dozy")),
        Character("panda", pgettext_lazy("a bot's name: a panda", "Bamboo")),
        Character("cat", pgettext_lazy("a bot's name: a cat", "Ginger")),
        Character("dog", pgettext_lazy("a bot's name: a dog", "Lucky")),
        Character("monkey", pgettext_lazy("a bot's name: a monkey", "Peanut")),
    ),
    "strong": (
        Character("owl", pgettext_lazy("a bot's name: an owl", "Sage")),
        Character("tiger", pgettext_lazy("a bot's name: a tiger", "Stripes")),
        Character("fox", pgettext_lazy("a bot's name: a fox", "Ember")),
        Character("dragon", pgettext_lazy("a bot's name: a dragon", "Typhoon")),
        Character("ox", pgettext_lazy("a bot's name: an ox", "Boulder")),
    ),
}
_TITLES = {
    "easy": gettext_lazy("Easy bot"),
    "normal": gettext_lazy("Normal bot"),
    "strong": gettext_lazy("Strong bot"),
}


def bot_title(level: str) -> str:
    return str(_TITLES[level])


def bot_label(name: str, level: str) -> str:
    return _("%(name)s (%(title)s)") % {"name": name, "title": bot_title(level).lower()}
