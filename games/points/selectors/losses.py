"""What a player's decisions have been costing them. Like the reviews that it comes from, it is only theirs to see."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum
from typing import NamedTuple

from accounts.models import User
from games.points.history import Moment, spaced
from games.points.models import RatedHand
from games.points.skill import LATEST_HANDS
from games.texts.reasons import reason_label

AVERAGED_HANDS = 20


class KindOfMistake(NamedTuple):
    code: str
    times: int
    points: float

    @property
    def label(self) -> str:
        return reason_label(self.code)


@dataclass(frozen=True)
class Losses:
    hands: int
    history: list[Moment]
    """The points lost a hand, in the `AVERAGED_HANDS` up to each moment."""
    costliest: KindOfMistake | None
    """In the hands that the rating comes from."""

    @property
    def per_hand(self) -> float | None:
        return self.history[-1].points if self.history else None

    @property
    def averaged_hands(self) -> int:
        return min(self.hands, AVERAGED_HANDS)


def losses_of(player: User, game: str) -> Losses:
    """A hand that a bot finished counts as the part of a hand that they played."""
    hands = RatedHand.objects.filter(player=player, game=game).in_force().order_by("ended_at", "hand_id")
    rows = list(hands.values_list("ended_at", "lost", "own_share"))
    history = []
    for last in spaced(range(len(rows))):
        times, lost, shares = zip(*rows[max(0, last + 1 - AVERAGED_HANDS) : last + 1], strict=True)
        history.append(Moment(times[-1], round(fsum(lost) / fsum(shares), 1)))
    return Losses(
        len(rows), history, _costliest(list(hands.reverse().values_list("mistakes", flat=True)[:LATEST_HANDS]))
    )


def _costliest(by_hand: Sequence[Sequence[tuple[str, float]]]) -> KindOfMistake | None:
    costs = defaultdict(list)
    for mistakes in by_hand:
        for code, points in mistakes:
            costs[code].append(points)
    kinds = (KindOfMistake(code, len(each), round(fsum(each), 1)) for code, each in costs.items())
    return max(kinds, key=lambda kind: kind.points, default=None)
