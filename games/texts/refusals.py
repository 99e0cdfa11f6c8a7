"""Why a move is illegal, said from the mover's own view."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engine.cards import SECOND_COPY, each
from games.engine.errors import Refusal
from games.engine.moves import Move
from games.engine.views import SeatView
from games.texts.cards import card_list, card_name, play_phrase

_PLAIN = {
    Refusal.HAND_OVER: gettext_lazy("The hand has ended."),
    Refusal.WRONG_PHASE: gettext_lazy("There is nothing to reveal now: play or pass."),
    Refusal.NOT_YOUR_TURN: gettext_lazy("It is not your turn."),
    Refusal.NO_RED_TEN: gettext_lazy("You have no red ten to reveal."),
    Refusal.MUST_LEAD: gettext_lazy("You lead, so you can't pass."),
    Refusal.NOT_HELD: gettext_lazy("You named a card twice."),
    Refusal.NOT_A_COMBINATION: gettext_lazy("Those cards make no combination at this table."),
    Refusal.MUST_PLAY_HIGHEST: gettext_lazy("The next player has one card left, so you must play your highest."),
}


def refusal_detail(code: Refusal, view: SeatView, move: Move) -> str:
    played, top = view.ranking.classify(move.cards), view.to_beat
    match code:
        case Refusal.WRONG_PHASE if view.sealed:
            return _("Play begins once everyone has answered the reveal.")
        case Refusal.NOT_YOUR_TURN if view.sealed:
            return _("You have already answered the reveal.")
        case Refusal.NOT_HELD if not move.cards & SECOND_COPY:
            return _("You don't hold %(cards)s.") % {"cards": card_list(move.cards & ~view.cards)}
        case Refusal.NOT_A_COMBINATION if not move.cards:
            return _("Choose the cards to play.")
        case Refusal.MUST_INCLUDE_OPENER:
            opener = min(each(view.cards), key=view.ranking.height)
            return _("The first play must include the %(card)s.") % {"card": card_name(opener)}
        case Refusal.DOES_NOT_BEAT if played and top:
            plays = {"mine": play_phrase(played), "theirs": play_phrase(top)}
            return capfirst(_("%(mine)s does not beat %(theirs)s.") % plays)
    return str(_PLAIN[code])
