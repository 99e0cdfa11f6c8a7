"""What the frame around every page needs."""

from django import template
from django.template import Context
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.play.selectors.tables import waiting_count
from games.site.views.cookies import DISPLAY_CHOICES

register = template.Library()


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static("img/icons.svg"), name)


@register.simple_tag(takes_context=True)
def display_choices(context: Context) -> dict[str, str]:
    cookies = context["request"].COOKIES if "request" in context else {}
    return {
        name: cookies[name] if cookies.get(name) in values else values[0] for name, values in DISPLAY_CHOICES.items()
    }


@register.simple_tag(takes_context=True)
def count_waiting(context: Context) -> int:
    """A view that has counted already passes `waiting_count`."""
    if "waiting_count" in context:
        return int(context["waiting_count"])
    user = context.get("user")
    return waiting_count(user) if user and user.is_authenticated else 0
