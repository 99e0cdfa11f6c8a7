"""The hands that players have shared, whether or not they earned points."""

from collections import Counter

from django.db.models import F, Q

from accounts.models import User
from games.play.models.seats import Tenure
from games.play.selectors.records import dealt_to
from games.points.models import Entry, Exemption
from games.points.models.ledger import EntryQuerySet, ExemptionQuerySet


def entries_beside(player: User) -> EntryQuerySet:
    """Everybody's, of each hand for which this player has one."""
    own = Entry.objects.filter(player=player)
    return Entry.objects.filter(Q(hand__in=own.values("hand")) | Q(pad_hand__in=own.values("pad_hand")))


def exemptions_of(player: User) -> ExemptionQuerySet:
    return Exemption.objects.filter(hand__in=dealt_to(player).values("id"))


def hands_shared_with(player: User) -> Counter[int]:
    """How many that can still be voided, by the other player's id."""
    exempt = exemptions_of(player).in_force().values("hand")
    tenures = Tenure.objects.filter(table__hands__in=exempt, from_hand__lte=F("table__hands__number"))
    seats = tenures.order_by("from_hand").values_list("table__hands", "seat", "player")
    holders = {(hand, seat): holder for hand, seat, holder in seats}
    earners = entries_beside(player).in_force().values_list("player", flat=True)
    return Counter(other for other in (*earners, *holders.values()) if other and other != player.pk)
