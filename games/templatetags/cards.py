"""Draws cards. The page needs css/cards.css."""

from collections.abc import Iterable
from typing import Any

from django import template

from games.engine.moves import Move
from games.engine.views import SeatView
from games.texts import in_order
from games.texts.commentary import move_name
from games.texts.spoken import spoken_card

register = template.Library()

_JOKERS = ("LJ", "BJ")
# The cards that a game turns on, which are drawn in gold.
_PRIZED = {"red_ten": ("TH", "TD")}


def _face(name: str, game: str) -> dict[str, Any]:
    rank, suit = ("JOKER", "") if name in _JOKERS else (name[0], name[1])
    return {
        "name": name,
        "label": spoken_card(name),
        "index": "10" if rank == "T" else rank,
        "suit": suit,
        "portrait": rank in ("J", "Q", "K", "JOKER"),
        "prized": name in _PRIZED.get(game, ()),
    }


@register.inclusion_tag("cards/card.html")
def card(name: str, game: str = "") -> dict[str, Any]:
    return {"card": _face(name, game)}


@register.inclusion_tag("cards/row.html")
def cards(names: Iterable[str] | str, size: str = "medium", game: str = "") -> dict[str, Any]:
    """An overlapping row, `small`, `medium` or `large`, from a list of names or from "3D 4D 5D"."""
    listed = names.split() if isinstance(names, str) else names
    return {"faces": [_face(name, game) for name in listed], "size": size}


@register.inclusion_tag("cards/move.html")
def move(made: Move, view: SeatView) -> dict[str, Any]:
    """Its cards, or its name if it has none."""
    return {"names": in_order(view.ranking, made.cards), "words": move_name(view.ranking, made), "game": view.game.name}
