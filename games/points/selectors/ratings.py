"""Ratings as the coach's reviews have them, to fill the caches and to check them."""

from collections import defaultdict
from collections.abc import Collection

from django.db.models import Window
from django.db.models.functions import RowNumber

from games.bots.stakes import stake_of
from games.play.models.tables import Table
from games.play.selectors.hands import record_of
from games.points.models import RatedHand, Season
from games.points.skill import LATEST_HANDS, Cost, Sample, Skill, rate, sample_of
from games.replays.models import Review
from games.replays.selectors import not_chosen


def is_rated(table: Table) -> bool:
    """Not where a player may have had advice, or have heard how the cards lie."""
    return not (table.practice or (table.event and table.event.shares_deals))


def rated_hand_of(review: Review) -> RatedHand | None:
    """Unsaved, from a review that is ready. None if its hand is not rated."""
    hand = review.hand
    if not is_rated(hand.table):
        return None
    record, decisions = record_of(hand), review.decisions
    sample = sample_of(record, review.seat, [Cost(d["points"], d["stake"]) for d in decisions], not_chosen(hand))
    if sample is None:
        return None
    assert hand.ended_at
    scale = stake_of(record.game, {}) / stake_of(record.game, record.rules)
    return RatedHand(
        hand=hand,
        player_id=review.player_id,
        game=record.game.name,
        ended_at=hand.ended_at,
        **sample._asdict(),
        lost=round(scale * sum(decision["points"] for decision in decisions), 2),
        own_share=round(len(decisions) / len(record.choices_of(review.seat)), 4),
        mistakes=[[d["reason"]["code"], round(scale * d["points"], 2)] for d in decisions if d["reason"]],
    )


def counted_skills(season: Season | None, player_ids: Collection[int]) -> dict[tuple[int, str], Skill]:
    """By player and game, for those with a rated hand in the season: as it was after their last one in it."""
    hands = RatedHand.objects.filter(player__in=player_ids).in_force()
    if season:
        hands = hands.filter(ended_at__lte=season.span[1])
    age = Window(RowNumber(), partition_by=["player", "game", "is_fair"], order_by=["-ended_at", "-hand_id"])
    latest = hands.annotate(age=age).filter(age__lte=LATEST_HANDS).order_by("ended_at", "hand_id")
    samples, active = defaultdict(list), set()
    for player, game, ended_at, *sample in latest.values_list("player", "game", "ended_at", *Sample._fields):
        samples[player, game].append(Sample(*sample))
        if season is None or season.includes(ended_at):
            active.add((player, game))
    return {whose: rate(samples[whose]) for whose in sorted(active)}
