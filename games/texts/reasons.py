"""The coach's reasons in words: a line for one mistake, and a label for all of its kind."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from games.bots.reasons import Code, Reason
from games.engine.moves import Kind

_LINES = {
    Code.RASH_REVEAL: _("A reveal doubles a loss as well as a win."),
    Code.MISSED_REVEAL: _("A reveal would have made sure of double stakes."),
    Code.MISSED_FINISH: _("You could have played all your cards and gone out."),
    Code.SURE_FINISH: _("Nobody could beat the better play, and your next would have taken you out."),
    Code.BEAT_TEAMMATE: _("That was your teammate %(name)s’s play."),
    Code.LAST_CARD: _("%(name)s had one card left."),
    Code.PENALTY: _("%(name)s was nearly out, and you kept enough cards to pay a higher penalty."),
    Code.SURE_LEAD: _("Nobody could beat the better play, so it would have won you the lead."),
    Code.SPENT_HIGHEST: _("This spends your highest card, which you could have kept."),
    Code.NEEDLESS_PASS: _("You could have played without breaking anything up."),
    Code.TOO_HIGH: _("A lower play would have done."),
    Code.TOO_FEW: _("You had the lead, and could have shed more cards at once."),
}
_BREAKS = {
    Kind.PAIR: _("This splits a pair."),
    Kind.RUN: _("This breaks up a run."),
    Kind.RUN_OF_PAIRS: _("This breaks up a run of pairs."),
    Kind.TRIPLE: _("This splits a set of three."),
    Kind.QUAD: _("This splits a set of four."),
    Kind.STRAIGHT: _("This breaks up a straight."),
    Kind.FLUSH: _("This breaks up a flush."),
    Kind.FULL_HOUSE: _("This breaks up a full house."),
    Kind.FOUR_OF_A_KIND: _("This breaks up four of a kind."),
    Kind.STRAIGHT_FLUSH: _("This breaks up a straight flush."),
    Kind.DOUBLE_RED_TEN: _("This splits your double red ten."),
    Kind.DOUBLE_JOKER: _("This splits your double joker."),
}
_LABELS = {
    Code.RASH_REVEAL: _("Revealing too boldly"),
    Code.MISSED_REVEAL: _("Not revealing a good hand"),
    Code.MISSED_FINISH: _("Not going out at once"),
    Code.SURE_FINISH: _("Missing a sure finish"),
    Code.BEAT_TEAMMATE: _("Beating a teammate"),
    Code.LAST_CARD: _("Not blocking a last card"),
    Code.PENALTY: _("Risking a higher penalty"),
    Code.BROKE_UP: _("Breaking up combinations"),
    Code.SURE_LEAD: _("Not taking a sure lead"),
    Code.SPENT_HIGHEST: _("Spending the highest card too soon"),
    Code.NEEDLESS_PASS: _("Passing needlessly"),
    Code.TOO_HIGH: _("Playing higher than needed"),
    Code.TOO_FEW: _("Leading too few cards"),
}


def reason_line(reason: Reason, players: Sequence[str]) -> str:
    """`players` has a name for each seat."""
    if reason.kind:
        return str(_BREAKS[reason.kind])
    return _LINES[reason.code] % {"name": "" if reason.seat is None else players[reason.seat]}


def reason_label(code: str) -> str:
    return str(_LABELS[Code(code)])
