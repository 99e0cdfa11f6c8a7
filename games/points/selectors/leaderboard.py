"""A leaderboard is read in the order of one index. Only the rows of the page are ever joined to their players."""

from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Count, Q, QuerySet

from accounts.models import User
from games.points.models import Season, Standing
from games.points.selectors.ladders import Rung, ladders
from games.points.selectors.ledger import points_of

SORTS = ("points", "rating")
PAGE_SIZE = 50


class Place(NamedTuple):
    rank: int
    """Equal players share one."""
    standing: Standing
    rung: Rung | None
    """From all-time points, on a season's board too."""


@dataclass
class Leaderboard:
    """Sliced and counted as a queryset is, for a paginator."""

    game: str
    sort: str = SORTS[0]
    season: Season | None = None
    programs: bool = False

    def count(self) -> int:
        return self._count(Q())

    def __getitem__(self, rows: slice) -> list[Place]:
        if not isinstance(rows, slice):
            # A template tries board["sort"] before board.sort, for every row.
            raise TypeError("A leaderboard is read by slices.")
        order = (f"-{self.sort}", "player_id")
        player_ids = list(self._listed.order_by(*order).values_list("player", flat=True)[rows])
        # By player alone, or a planner without statistics walks the whole board's index for these few.
        theirs = Standing.objects.filter(player__in=player_ids).select_related("player").order_by(*order)
        standings = [s for s in theirs if (s.game, s.season_id) == (self.game, self.season and self.season.pk)]
        ladder, points = ladders()[self.game], points_of(player_ids)
        places: list[Place] = []
        for position, standing in enumerate(standings, (rows.start or 0) + 1):
            if not places:
                rank = 1 if position == 1 else self._rank(standing)
            elif self._value(standing) != self._value(places[-1].standing):
                rank = position
            places.append(Place(rank, standing, ladder.rung_at(points.get((standing.player_id, self.game), 0))))
        return places

    def find(self, player: User) -> tuple[Place, int] | None:
        """The player's place, and the number of the page that has it; None if they are not on this board."""
        standing = Standing.objects.filter(self._on_board, player=player).first()
        if not standing or not player.is_active or player.is_program != self.programs:
            return None
        rank = self._rank(standing)
        tied_ahead = self._count(Q((self.sort, self._value(standing)), player__lt=player.pk))
        rung = ladders()[self.game].rung_at(points_of([player.pk]).get((player.pk, self.game), 0))
        return Place(rank, standing, rung), (rank - 1 + tied_ahead) // PAGE_SIZE + 1

    @property
    def _on_board(self) -> Q:
        has_figure = Q(rating__isnull=False) if self.sort == "rating" else Q(in_ledger=True)
        return has_figure & Q(game=self.game, season=self.season)

    @property
    def _listed(self) -> QuerySet[Standing]:
        everyone = Standing.objects.filter(self._on_board)
        return everyone.filter(player__in=_programs()) if self.programs else everyone.exclude(player__in=_apart())

    def _count(self, condition: Q) -> int:
        """By subtraction, which is several times quicker than asking of each row whether it is listed."""
        wanted = self._on_board & condition
        if self.programs:
            return _count_among(_programs(), wanted)
        return Standing.objects.filter(wanted).count() - _count_among(_apart(), wanted)

    def _rank(self, standing: Standing) -> int:
        return self._count(Q((f"{self.sort}__gt", self._value(standing)))) + 1

    def _value(self, standing: Standing) -> int | None:
        value: int | None = getattr(standing, self.sort)
        return value


def _apart() -> QuerySet[User]:
    """Those who are not on the people's board. The condition is that of an index."""
    return User.objects.filter(Q(is_program=True) | Q(is_active=False))


def _programs() -> QuerySet[User]:
    return _apart().filter(is_program=True, is_active=True)


def _count_among(players: QuerySet[User], wanted: Q) -> int:
    """With `wanted` in the WHERE clause, SQLite would walk the whole board's index for these few."""
    count: int = Standing.objects.filter(player__in=players).aggregate(count=Count("id", filter=wanted))["count"]
    return count
