"""Standings as the ledger and the rated hands have them, to fill the cache and to check it."""

from collections.abc import Iterator, Sequence

from django.db.models import Count, Q, Sum

from accounts.models import User
from games.points.models import Entry, Season, Standing
from games.points.selectors.ratings import counted_skills
from games.points.skill import Skill

PLAYERS_AT_ONCE = 500
_PLAYED, _VOIDED, _WON = Q(kind__in=[Entry.Kind.HAND, Entry.Kind.PAD]), Q(kind=Entry.Kind.VOID), Q(won=True)


def player_batches() -> list[list[int]]:
    """Every player's id, in batches that are soon counted."""
    player_ids = list(User.objects.order_by("pk").values_list("pk", flat=True))
    return [player_ids[start : start + PLAYERS_AT_ONCE] for start in range(0, len(player_ids), PLAYERS_AT_ONCE)]


def counted_standings(season: Season | None, player_ids: Sequence[int]) -> Iterator[Standing]:
    """Unsaved: one for each player and game with an entry or a rated hand in the season."""
    entries = Entry.objects.filter(player__in=player_ids)
    if season:
        entries = entries.filter(counts_at__range=season.span)
    skills = counted_skills(season, player_ids)
    totals = entries.values_list("player", "game").annotate(
        total=Sum("points"),
        hands=Count("id", filter=_PLAYED) - Count("id", filter=_VOIDED),
        wins=Count("id", filter=_PLAYED & _WON) - Count("id", filter=_VOIDED & _WON),
    )
    for player, game, points, hands, wins in totals.order_by("player", "game"):
        standing = Standing(player_id=player, game=game, season=season, points=points, hands=hands, wins=wins)
        standing.skill = skills.pop((player, game), Skill())
        yield standing
    for (player, game), skill in skills.items():
        yield Standing(player_id=player, game=game, season=season, in_ledger=False, **skill._asdict())
