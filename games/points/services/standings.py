"""Filling the cache of standings from the ledger."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games.points.models import LedgerLock, Season, Standing
from games.points.selectors.standings import counted_standings, player_batches

COUNTING_LEASE = timedelta(minutes=2)


def count_season(season: Season) -> None:
    """Call it once a new or changed season is committed: from then on, each new entry adds itself.

    Hands that end meanwhile wait for the ledger's lock, so it is held for one batch of players at a time.
    """
    for player_ids in player_batches():
        with transaction.atomic():
            LedgerLock.take()
            # Another admin may have moved or deleted it since the last batch.
            if not (saved := Season.objects.filter(pk=season.pk).first()):
                return
            # Asked for as in `points_of`.
            theirs = Standing.objects.filter(player__in=player_ids).values_list("pk", "season")
            Standing.objects.filter(pk__in=[pk for pk, season_id in theirs if season_id == saved.pk]).delete()
            Standing.objects.bulk_create(counted_standings(saved, player_ids))
    Season.objects.filter(pk=season.pk, counting_since=season.counting_since).update(counting_since=None)


def count_unfinished_seasons() -> None:
    """Those whose counting the server stopped in the middle of. To count one twice does no harm."""
    for season in Season.objects.filter(counting_since__lt=timezone.now() - COUNTING_LEASE):
        count_season(season)


@transaction.atomic
def delete_season(season: Season) -> None:
    """Under the ledger's lock, so that no hand is ending in it meanwhile."""
    LedgerLock.take()
    season.delete()
