"""How much is at stake in a hand, so that points under different house rules can be compared."""

from functools import cache
from itertools import combinations_with_replacement
from math import sqrt
from statistics import fmean

from games.engine.big_two import BIG_TWO
from games.engine.big_two.rules import HouseRules
from games.engine.big_two.scoring import penalty_for, settle
from games.engine.game import Game, Rules

# What Big Two's losers are left with among good players, as equally likely counts.
_CARDS_LEFT = (1, 1, 2, 2, 3, 3, 4, 5, 5, 6, 7, 8, 9, 11)
# No house rule changes Red Ten's scoring.
_RED_TEN = 6.0


def stake_of(game: Game, rules: Rules) -> float:
    """About the standard deviation of a hand's score."""
    return _big_two(HouseRules.of(rules)) if game is BIG_TWO else _RED_TEN


@cache
def _big_two(rules: HouseRules) -> float:
    penalties = [penalty_for(rules, left, with_highest_card=False).total for left in _CARDS_LEFT]
    endings = combinations_with_replacement(penalties, 3)
    return sqrt(fmean(score**2 for losers in endings for score in settle(rules, (0, *losers))))
