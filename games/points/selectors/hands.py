"""What became of an ended hand in the ledger."""

from typing import NamedTuple

from games.play.counting import ANY_COMPANY, NoPoints, why_no_points
from games.play.models.hands import Hand
from games.play.selectors.hands import holders
from games.points.models import Entry, Exemption


class HandPoints(NamedTuple):
    no_points: NoPoints | None
    void_reason: str | None

    @property
    def counts(self) -> bool:
        return not (self.no_points or self.void_reason)


def points_of_hand(hand_id: int) -> HandPoints:
    """Under the settings that the club had when it ended."""
    if last := Entry.objects.filter(hand=hand_id).order_by("id").last():
        return HandPoints(None, last.reason if last.kind == Entry.Kind.VOID else None)
    hand = Hand.objects.select_related("table").get(pk=hand_id)
    exemption = Exemption.objects.filter(hand=hand).first()
    policy, void_reason = (exemption.policy, exemption.void_reason) if exemption else (ANY_COMPANY, "")
    bots = sum(tenure.player_id is None for tenure in holders(hand))
    return HandPoints(why_no_points(hand.table, bots, policy), void_reason or None)


def can_void(**of_hand: object) -> bool:
    """Whether any hand that the lookup finds still counts, for points or only for ratings."""
    return any(model.objects.filter(**of_hand).in_force().exists() for model in (Entry, Exemption))
