"""A hand's score in three parts, and the one sentence that its player most needs."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.bots.stakes import stake_of
from games.replays.models import Review
from games.texts.figures import tenths

# Praise needs something to go on, and small slips add up even when none of them is a clear mistake.
FEWEST_TO_PRAISE = 3
MOST_LOST_TO_PRAISE = 0.25
"""As a share of what a hand has at stake."""


@dataclass(frozen=True)
class Verdict:
    """The parts are in tenths of a point, and still add up to the score."""

    sentence: str
    played_well: bool
    deal: float
    choices: float
    rest: float


def verdict_of(review: Review) -> Verdict | None:
    if review.deal is None or review.lost is None:
        return None
    deal, lost, hand = round(review.deal, 1), round(review.lost, 1), review.hand
    slight = lost <= MOST_LOST_TO_PRAISE * stake_of(hand.table.engine, hand.rules)
    played_well = slight and not review.mistakes and len(review.decisions) >= FEWEST_TO_PRAISE
    sentence = _praise(review.score) if played_well else _account(review)
    return Verdict(sentence, played_well, deal, -lost, round(review.score - deal + lost, 1))


def _praise(score: int) -> str:
    if score > 0:
        return _("You won %(points)s, and played it well.") % {"points": score}
    if score < 0:
        return _("You lost %(points)s, and played it well.") % {"points": -score}
    return _("You broke even, and played it well.")


def _account(review: Review) -> str:
    if mistakes := review.mistakes:
        words = ngettext(
            "%(count)s mistake cost about %(points)s points.",
            "The worst of %(count)s mistakes cost about %(points)s points.",
            len(mistakes),
        )
        return words % {"count": len(mistakes), "points": tenths(mistakes[0]["points"])}
    return _("You made no clear mistake.") if review.decisions else _("You made no choices in this hand.")
