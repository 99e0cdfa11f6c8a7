"""All of a player's ended hands, however many there are."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery

from accounts.models import User
from games.play.models.hands import Hand
from games.play.models.seats import Tenure
from games.play.selectors.hands import record_json

KEYS_AT_ONCE = 1000


def records_of(player: User, since: datetime | None = None, game: str | None = None) -> Iterator[dict[str, Any]]:
    """Oldest first. Each was dealt to the player and has ended, so none tells of a deal that they have yet to play."""
    hands = dealt_to(player).filter(ended_at__gt=since) if since else dealt_to(player)
    if game:
        hands = hands.filter(table__game=game)
    in_order = hands.order_by("ended_at", "id").values_list("ended_at", "id", "my_seat")
    # In batches, so that no cursor stays open while a slow client reads.
    later = Q()
    while keys := list(in_order.filter(later)[:KEYS_AT_ONCE]):
        for ended_at, hand_id, seat in keys:
            hand = Hand.objects.select_related("table").get(id=hand_id)
            yield record_json(hand) | {"table": hand.table_id, "seat": seat, "ended_at": ended_at}
        later = Q(ended_at__gt=ended_at) | Q(ended_at=ended_at, id__gt=hand_id)


def dealt_to(player: User) -> QuerySet[Any]:
    """The ended hands, each with `my_seat`."""
    handed_on = Tenure.objects.filter(
        table=OuterRef("table"),
        seat=OuterRef("seat"),
        from_hand__gt=OuterRef("from_hand"),
        from_hand__lte=OuterRef(OuterRef("number")),
    )
    held = player.tenures.filter(~Exists(handed_on), table=OuterRef("table"), from_hand__lte=OuterRef("number"))
    ended = Hand.objects.filter(table__in=player.tenures.values("table"), ended_at__isnull=False)
    return ended.annotate(my_seat=Subquery(held.order_by("id").values("seat")[:1])).filter(my_seat__isnull=False)
