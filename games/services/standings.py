"""Filling the cache of standings from the ledger."""

from django.db import transaction

from games.models.points import LedgerLock, Season, Standing
from games.selectors.standings import counted_standings


@transaction.atomic
def save_season(season: Season) -> None:
    """Saves a new or changed season, and counts whatever already falls within it."""
    LedgerLock.take()
    season.save()
    Standing.objects.filter(season=season).delete()
    Standing.objects.bulk_create(counted_standings(season), batch_size=2000)


@transaction.atomic
def delete_season(season: Season) -> None:
    """Under the ledger's lock, so that no hand is ending in it meanwhile."""
    LedgerLock.take()
    season.delete()
