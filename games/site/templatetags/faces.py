"""Draws people and bots."""

from typing import Any

from django import template
from django.templatetags.static import static

from accounts.models import User
from games.play.table_view import Persona
from games.texts.bots import bot_title

register = template.Library()
register.filter(bot_title)


@register.inclusion_tag("site/face.html")
def face(who: Persona | User, seat: int | None = None, *, minded: bool = False) -> dict[str, Any]:
    """Their drawing, or else their initial, in the colour of a seat if one is given."""
    return {"who": who, "seat": seat, "minded": minded, "drawing": who.face and drawing_of(who.face)}


@register.filter
def drawing_of(face: str) -> str:
    return static(f"img/faces/{face}.svg")
