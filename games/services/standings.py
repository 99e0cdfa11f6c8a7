"""Filling the cache of standings from the ledger."""

from operator import attrgetter

from django.db import connection, transaction

from games.models.points import LedgerLock, Season, Standing
from games.selectors.standings import counted_standings


@transaction.atomic
def save_season(season: Season) -> None:
    """Saves a new or changed season, and counts whatever already falls within it."""
    LedgerLock.take()
    season.save()
    Standing.objects.filter(season=season).delete()
    # Hands wait for the lock to end, and bulk_create would hold it several times as long on a large site.
    columns = ("player_id", "game", "season_id", "announced_points", *Standing.FIGURES)
    insert = f"INSERT INTO {Standing._meta.db_table} ({', '.join(columns)}) VALUES ({', '.join(['%s'] * len(columns))})"
    rows = list(map(attrgetter(*columns), counted_standings(season)))
    with connection.cursor() as cursor:
        cursor.executemany(insert, rows)


@transaction.atomic
def delete_season(season: Season) -> None:
    """Under the ledger's lock, so that no hand is ending in it meanwhile."""
    LedgerLock.take()
    season.delete()
