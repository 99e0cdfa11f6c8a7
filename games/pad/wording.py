from django.utils.translation import gettext_lazy as _

from games.engine.tallies import Flaw

FLAWS = {
    Flaw.WRONG_SEATS: _("Big Two takes four players, and Red Ten five."),
    Flaw.WRONG_MARKS: _("Big Two is scored from the cards left, and Red Ten from the teams and the order out."),
    Flaw.BAD_CARDS_LEFT: _("Give each player's cards left, from 0 to 13."),
    Flaw.NOT_ONE_WINNER: _("Exactly one player must have no cards left."),
    Flaw.BAD_HIGHEST_CARD: _("Only one player can hold the highest card, and not the one who went out."),
    Flaw.BAD_TEAMS: _("The red team has one or two players."),
    Flaw.NO_RED_TEN: _("Only a red player can reveal."),
    Flaw.BAD_ORDER: _("Number those who went out from 1, with no number missing or used twice."),
    Flaw.NOT_ENDED: _("A hand goes on until one whole team is out."),
    Flaw.ENDED_EARLIER: _("The hand ends as soon as one whole team is out, so nobody goes out after that."),
}
