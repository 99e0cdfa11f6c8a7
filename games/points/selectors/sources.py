"""Whom a player's points came from."""

from collections import defaultdict
from dataclasses import dataclass, field

from django.db.models import Sum

from accounts.models import User
from games.points.models import Entry
from games.points.selectors.company import entries_beside

MOST_SOURCES = 10


@dataclass
class Source:
    hands: int = 0
    pad_hands: int = 0
    exact_points: float = 0

    @property
    def points(self) -> int:
        return round(self.exact_points)

    def add(self, points: float, on_pad: bool) -> None:
        self.hands += 1
        self.pad_hands += on_pad
        self.exact_points += points


@dataclass
class Sources:
    people: list[tuple[User, Source]] = field(default_factory=list)
    """Those with whom most changed hands either way, the most generous first."""
    other_people: int = 0
    bots: Source = field(default_factory=Source)
    by_admins: int = 0

    def __bool__(self) -> bool:
        return bool(self.people or self.bots.hands or self.by_admins)


def sources_of(player: User, game: str) -> Sources:
    """Each loser's points are shared among the hand's winners, in proportion to what those won."""
    hands: dict[object, dict[int, int]] = defaultdict(dict)
    all_seats: dict[object, list[int] | None] = {}
    rows = entries_beside(player).filter(game=game).in_force()
    for hand, pad_hand, who, points, scores in rows.values_list("hand", "pad_hand", "player", "points", "hand__scores"):
        hands[hand or pad_hand][who], all_seats[hand or pad_hand] = points, scores

    found = Sources()
    people: dict[int, Source] = defaultdict(Source)
    for key, others in hands.items():
        scores = all_seats[key] or list(others.values())
        own, pot = others.pop(player.pk), sum(score for score in scores if score > 0)
        shares = {who: own * abs(score) / pot if own * score < 0 else 0 for who, score in others.items()}
        for who, share in shares.items():
            people[who].add(share, on_pad=all_seats[key] is None)
        if len(others) + 1 < len(scores):
            found.bots.add(own - sum(shares.values()), on_pad=False)

    most = sorted(people, key=lambda who: (-abs(people[who].points), who))[:MOST_SOURCES]
    listed = User.objects.filter(pk__in=most).order_by("pk")
    found.people = sorted(((who, people.pop(who.pk)) for who in listed), key=lambda pair: -pair[1].points)
    found.other_people = round(sum(source.exact_points for source in people.values()))
    given = Entry.objects.filter(player=player, game=game, hand=None, pad_hand=None)
    found.by_admins = given.aggregate(total=Sum("points", default=0))["total"]
    return found
