from typing import Any

from django import template

from accounts.models import User
from games.replays.models import Review
from games.replays.scene import verdict_scene

register = template.Library()


@register.inclusion_tag("replays/verdict_region.html")
def coach_verdict(hand_id: int, player: User) -> dict[str, Any]:
    """For the result sheet: the player's own verdict, which arrives by itself."""
    review = Review.objects.filter(hand=hand_id, player=player).select_related("hand__table").first()
    return verdict_scene(review) if review else {}
