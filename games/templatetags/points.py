"""How the pages about points write their figures."""

from django import template

from games import texts

register = template.Library()


@register.filter
def figure(number: int | None) -> str:
    return "–" if number is None else f"{number:,}".replace("-", "−")


@register.filter
def signed(number: int | None) -> str:
    return f"+{number:,}" if number and number > 0 else figure(number)


@register.filter
def tone(score: int) -> str:
    """The CSS class that colours a score."""
    return "good" if score > 0 else "bad" if score < 0 else ""


@register.filter
def share_of(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "–"


@register.filter
def game_name(game: str) -> str:
    return str(texts.game_name(game))


@register.filter
def role_name(role: str) -> str:
    return str(texts.role_name(role))
