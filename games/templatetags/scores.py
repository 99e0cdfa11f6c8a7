"""How pages write scores and points."""

from django import template

from games.texts import game_name, role_name
from games.texts.figures import figure, signed, signed_tenths, tenths

register = template.Library()
register.filter(figure)
register.filter(signed)
register.filter(tenths)
register.filter(signed_tenths)
register.filter(game_name)
register.filter(role_name)


@register.filter
def tone(score: int) -> str:
    """The CSS class that colours a score."""
    return "good" if score > 0 else "bad" if score < 0 else ""


@register.filter
def share_of(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "–"
