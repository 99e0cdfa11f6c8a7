"""Who has come to a rematch, and who is still expected."""

from uuid import UUID

from games.models.seats import Seat


def names_at(table_id: UUID) -> list[str]:
    seats = Seat.objects.filter(table=table_id, player__isnull=False)
    return list(seats.order_by("index").values_list("player__name", flat=True))


def names_expected_at(table_id: UUID) -> list[str]:
    """Those who sat at the table before this one and have yet to join it. Nobody, unless it is a rematch."""
    come = Seat.objects.filter(table=table_id, player__isnull=False).values("player")
    before = Seat.objects.filter(table__rematch=table_id, player__isnull=False, left=False).exclude(player__in=come)
    return list(before.order_by("index").values_list("player__name", flat=True))
