"""A rating from what a player's own decisions cost, as a share of what random ones would have. No Django.

Costs are in stakes, as `stake_of` measures them, so house rules that raise every score change nothing.
"""

from collections.abc import Collection, Sequence
from math import fsum
from typing import NamedTuple

from games.bots.stakes import stake_of
from games.engine.moves import PASS
from games.engine.records import Record

# The scale: the ratings of flawless and of random play.
FLAWLESS, RANDOM = 2000, 1000
# Everyone starts with this many full hands of random play, so that a few good ones do not top the leaderboard.
STARTING_HANDS = 2
PROVISIONAL_HANDS = 15
LATEST_HANDS = 200

# A full hand has at least this much at stake, in at least this many decisions.
FULL_STAKE, FULL_DECISIONS = 0.4, 5
# The largest stakes are in the most obvious decisions, such as whether to go out, so they are scaled down to this.
MOST_STAKE = 0.25
# The share of their chances to beat a play that the others must take, or they were only feeding.
LEAST_RESISTANCE = 0.25


class Cost(NamedTuple):
    """Of one of the coach's decisions, in points."""

    points: float
    stake: float


class Sample(NamedTuple):
    """What one hand tells of a player."""

    waste: float
    """0 for flawless play, and 1 on average for random play."""
    weight: float
    """1 for a full hand."""
    is_fair: bool
    """Whether they made all of their seat's decisions, and the others resisted."""


class Skill(NamedTuple):
    rating: int | None = None
    provisional: bool = True


def rate(samples: Sequence[Sample]) -> Skill:
    """Of a player's hands, oldest first.

    Those that are not fair can lower the rating, but never raise it above that of the rest. So they push no fair hand
    out of the latest, and a mistake still counts if its player walks out on it.
    """
    latest = samples[-LATEST_HANDS:]
    if not latest:
        return Skill()
    fair = [sample for sample in samples if sample.is_fair][-LATEST_HANDS:]
    rating = FLAWLESS - (FLAWLESS - RANDOM) * max(_mean_waste(latest), _mean_waste(fair))
    return Skill(max(0, round(rating)), fsum(sample.weight for sample in fair) < PROVISIONAL_HANDS)


def sample_of(record: Record, seat: int, decisions: Sequence[Cost], skip: Collection[int] = ()) -> Sample | None:
    """None if the player decided nothing that mattered. `skip` has the indexes of the moves that were made for them."""
    unit = stake_of(record.game, record.rules)
    scaled = [(d, 1 / max(unit, d.stake / MOST_STAKE)) for d in decisions if d.stake > 0]
    if not scaled:
        return None
    cost, stake = fsum(d.points * scale for d, scale in scaled), fsum(d.stake * scale for d, scale in scaled)
    weight = min(1, stake / FULL_STAKE, len(scaled) / FULL_DECISIONS)
    is_fair = set(skip).isdisjoint(record.choices_of(seat)) and _was_resisted(record, seat)
    return Sample(round(cost / stake, 4), round(weight, 4), is_fair)


def _was_resisted(record: Record, seat: int) -> bool:
    """While the seat still had cards."""
    beaten = [
        move != PASS
        for state, (mover, move) in zip(record.states(), record.moves, strict=False)
        if mover != seat and state.hands[seat] and state.top and len(state.legal_moves(mover)) > 1
        if not any(mover in team and state.top_seat in team for team in state.teams)
    ]
    return sum(beaten) > LEAST_RESISTANCE * len(beaten)


def _mean_waste(samples: Sequence[Sample]) -> float:
    wasted = fsum(sample.waste * sample.weight for sample in samples)
    return (STARTING_HANDS + wasted) / (STARTING_HANDS + fsum(sample.weight for sample in samples))
