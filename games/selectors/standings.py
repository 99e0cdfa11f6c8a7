"""Standings as the ledger has them, to fill the cache and to check it."""

from collections.abc import Iterable

from games.models.points import Entry, Season, Standing


def counted_standings(season: Season | None, player_ids: Iterable[int]) -> dict[tuple[int, str], Standing]:
    """Unsaved, by player and game."""
    entries = Entry.objects.filter(player__in=player_ids).order_by("player", "id")
    if season:
        entries = entries.filter(counts_at__range=season.span)
    counted: dict[tuple[int, str], Standing] = {}
    for entry in entries.iterator():
        key = entry.player_id, entry.game
        if key not in counted:
            counted[key] = Standing(player_id=entry.player_id, game=entry.game, season=season)
        counted[key].add(entry)
    return counted
