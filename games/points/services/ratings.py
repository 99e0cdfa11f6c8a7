"""A rating is worked out afresh from its hands, so the order in which their reviews arrive changes nothing."""

from collections.abc import Collection
from datetime import UTC, datetime

from accounts.models import User
from games.points.models import LedgerLock, RatedHand, Season, Standing
from games.points.selectors.ratings import counted_skills, rated_hand_of
from games.points.skill import Skill
from games.replays.models import Review


def rate_review(review: Review) -> None:
    """Called in the transaction that stores it."""
    if rated := rated_hand_of(review):
        LedgerLock.take()
        rated.save()
        rate_again([rated.player_id], since=rated.ended_at)


def forget_ratings(player: User) -> None:
    """They go with the reviews that they came from."""
    LedgerLock.take()
    RatedHand.objects.filter(player=player).delete()
    rate_again([player.pk])


def rate_again(player_ids: Collection[int], since: datetime | None = None) -> None:
    """Needs the ledger's lock. `since` spares the seasons that ended before any hand that has changed."""
    seasons = Season.objects.filter(last_day__gte=since.astimezone(UTC).date()) if since else Season.objects.all()
    theirs = list(Standing.objects.filter(player__in=player_ids))
    for season in [None, *seasons]:
        stored = {(s.player_id, s.game): s for s in theirs if s.season_id == (season and season.pk)}
        skills = counted_skills(season, player_ids)
        for player_id, game in sorted(stored.keys() | skills.keys()):
            new = Standing(player_id=player_id, game=game, season=season, in_ledger=False)
            _set_skill(stored.get((player_id, game), new), skills.get((player_id, game), Skill()))


def _set_skill(standing: Standing, skill: Skill) -> None:
    if skill.rating is None and not standing.in_ledger:
        standing.delete()
    elif standing.skill != skill:
        standing.skill = skill
        standing.save(update_fields=Skill._fields if standing.pk else None)
