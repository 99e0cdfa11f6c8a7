"""What is taught alike in every game."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from games.engine.moves import PASS, Move
from games.engine.views import SeatView
from games.texts.guides.parts import Text


def round_rule() -> str:
    return _(
        "A round starts with a lead: any combination. Going counterclockwise, each player beats the last play or "
        "passes. When all the others have passed, whoever played last leads the next round."
    )


def lessons(view: SeatView, suggested: Move) -> Iterator[Text]:
    if suggested.cards and suggested.cards == view.cards:
        yield _("These are your last cards. Play them and you are out!")
    elif view.to_beat is None:
        yield _("The lead is yours: play any combination you like. This is the time to get rid of low cards.")
    elif view.legal_moves == (PASS,):
        yield _("Nothing in your hand beats this, so pass. Passing costs nothing, and you may play again later.")
    elif suggested == PASS:
        yield _("You may pass even when you could play. Here it keeps your good cards together for later.")
    else:
        yield _("To beat a play, put down the same number of cards, but higher. If all then pass, you lead.")
