"""What anyone who is signed in may know of a player's record."""

from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from django.db.models import Count, Max, Q, Sum
from django.shortcuts import get_object_or_404

from accounts.models import User
from games.points.history import Moment, spaced
from games.points.models import Entry, Standing
from games.points.selectors.ladders import Ladder, Rung, ladders
from games.points.selectors.leaderboard import Leaderboard
from games.points.selectors.losses import Losses, losses_of


class RoleFigures(NamedTuple):
    role: str
    hands: int
    wins: int
    points: int
    best: int


@dataclass(frozen=True)
class GameProfile:
    game: str
    ladder: Ladder
    standing: Standing
    rank: int | None
    by_role: list[RoleFigures]
    """Without voided hands. A game without parts has one, with an empty role."""
    history: list[Moment]
    losses: Losses | None
    """Only for the player themself."""

    @property
    def rung(self) -> Rung | None:
        return self.ladder.rung_at(self.standing.points)

    @property
    def next_rung(self) -> Rung | None:
        return self.ladder.rung_above(self.standing.points)

    @property
    def points_to_next(self) -> int | None:
        return self.next_rung.grade.threshold - self.standing.points if self.next_rung else None

    @property
    def percent_to_next(self) -> int:
        if not self.rung or not self.next_rung:
            return 100
        start, end = self.rung.grade.threshold, self.next_rung.grade.threshold
        return max(0, 100 * (self.standing.points - start) // (end - start))

    @property
    def best(self) -> int | None:
        return max((figures.best for figures in self.by_role), default=None)

    @property
    def roles(self) -> list[RoleFigures]:
        return [figures for figures in self.by_role if figures.role]


def listed_player(player_id: int) -> User:
    """A suspended or closed account has no profile."""
    return get_object_or_404(User, pk=player_id, is_active=True)


def profile_of(player: User, game: str, *, is_mine: bool = False) -> GameProfile:
    place, _ = Leaderboard(game, programs=player.is_program).find(player) or (None, None)
    standing = place.standing if place else player.standings.filter(game=game, season=None).first()
    return GameProfile(
        game=game,
        ladder=ladders()[game],
        standing=standing or Standing(player=player, game=game),
        rank=place.rank if place else None,
        by_role=_by_role(player, game),
        history=_history(player, game),
        losses=losses_of(player, game) if is_mine else None,
    )


def _by_role(player: User, game: str) -> list[RoleFigures]:
    hands = Entry.objects.filter(player=player, game=game).of_hands().in_force()
    rows = hands.values_list("role").annotate(hands=Count("id"), wins=Count("id", filter=Q(won=True)))
    return [RoleFigures(*row) for row in rows.annotate(Sum("points"), Max("points")).order_by("-hands", "role")]


def _history(player: User, game: str) -> list[Moment]:
    """The total after each entry."""
    entries = list(Entry.objects.filter(player=player, game=game).order_by("id").values_list("created_at", "points"))
    totals = accumulate(points for _, points in entries)
    return spaced([Moment(at, total) for (at, _), total in zip(entries, totals, strict=True)])
