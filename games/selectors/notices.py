from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games.models.notices import Channel, Delivery, Notice


def unsent_count() -> int:
    """How many notices should have gone by now, and have not."""
    now = timezone.now()
    held_up = Delivery.objects.filter(due_at__lte=now).values("notice").distinct()
    return Notice.objects.filter(due_at__lte=now).count() + held_up.count()


def channels_of(player: User) -> QuerySet[Channel]:
    return Channel.objects.filter(player=player).order_by("pk")


def export_of(player: User) -> list[dict[str, Any]]:
    """The player's channels, without their secrets."""
    return [dict(row) for row in channels_of(player).values("kind", "label", "off", "digest_hour", "created_at")]
