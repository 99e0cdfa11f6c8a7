"""What the front page lists."""

from accounts.models import User
from games.models.seats import Seat


def waiting_count(player: User) -> int:
    return Seat.objects.filter(player=player, due_at__isnull=False, order_at__isnull=True, minded=False).count()
