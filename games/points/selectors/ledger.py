from collections.abc import Iterable
from typing import NamedTuple, TypedDict

from django.db.models import QuerySet

from accounts.models import User
from games.engine import GAMES
from games.engine.game import State
from games.engine.tallies import Tally
from games.points.models import Entry, Standing
from games.points.selectors.ladders import ladders


class Earning(NamedTuple):
    points: int
    role: str
    won: bool


class GradedPoints(TypedDict):
    points: int
    grade: str


def earnings(state: State | Tally) -> list[Earning]:
    """What an ended hand gives each seat. The team of the player first out wins, unless it is a draw."""
    scores = state.scores
    if scores is None:
        raise ValueError("The hand has not ended.")
    winners = next(team for team in state.teams if state.first_out in team) if any(scores) else ()
    return [Earning(score, state.roles[seat], seat in winners) for seat, score in enumerate(scores)]


def points_of(player_ids: Iterable[int]) -> dict[tuple[int, str], int]:
    """All-time points by player and game, where there are any entries.

    Asked for by player alone: given the season too, SQLite would walk a whole leaderboard's index.
    """
    theirs = Standing.objects.filter(player__in=player_ids, in_ledger=True)
    rows = theirs.values_list("player", "game", "season", "points")
    return {(player, game): points for player, game, season, points in rows if season is None}


def standings_of(player: User) -> dict[str, GradedPoints]:
    found = points_of([player.pk])
    standings = {}
    for game, ladder in ladders().items():
        points = found.get((player.pk, game), 0)
        standings[game] = GradedPoints(points=points, grade=ladder.title_at(points))
    return standings


def usual_game(player: User) -> str:
    """The one that they have played most or, if they have only practised, last sat down to."""
    standings = Standing.objects.filter(player=player, season=None).order_by("-hands", "game")
    tables = player.seats.order_by("-id").values_list("table__game", flat=True)
    return standings.values_list("game", flat=True).first() or tables.first() or next(iter(GAMES))


def ledger_of(player: User, game: str | None = None) -> QuerySet[Entry]:
    """Newest first, each with `voided`."""
    entries = Entry.objects.filter(player=player, **({"game": game} if game else {}))
    return entries.with_voided().select_related("hand").order_by("-id")
