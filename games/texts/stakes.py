"""What a reveal would stake, for the games that have one."""

from collections.abc import Callable
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine.red_ten import RED_TEN
from games.engine.red_ten.rules import RED_TENS
from games.engine.red_ten.scoring import Outcome
from games.engine.views import SeatView
from games.texts.figures import signed


class StakeRow(NamedTuple):
    label: str
    won: str
    lost: str


class Stakes(NamedTuple):
    caption: str
    rows: list[StakeRow]


def reveal_stakes(view: SeatView) -> Stakes:
    return _STAKES[view.game.name](view)


def _red_ten(view: SeatView) -> Stakes:
    held = (view.cards & RED_TENS).bit_count()
    captions = (
        _("You have no red ten, so you are on the black team."),
        _("You hold a red ten. Your partner holds the other."),
        _("You hold both red tens, and play alone against four."),
    )
    # The red teams that are possible, with me in seat 0.
    teams = (((1,), (1, 2)), ((0, 1),), ((0,),))[held]
    rows = []
    for label, doubled in ((_("Nobody reveals"), False), (_("Anyone reveals"), True)):
        scores = [outcome.scores[0] for reds in teams for outcome in _outcomes(reds, doubled)]
        rows.append(StakeRow(label, _span([s for s in scores if s > 0]), _span([s for s in scores if s < 0])))
    return Stakes(captions[held], rows)


def _outcomes(reds: tuple[int, ...], doubled: bool) -> list[Outcome]:
    blacks = tuple(seat for seat in range(RED_TEN.seats) if seat not in reds)
    return [
        Outcome(reds, reds_win, losers[:caught], doubled)
        for reds_win, losers in ((True, blacks), (False, reds))
        for caught in range(1, len(losers) + 1)
    ]


def _span(scores: list[int]) -> str:
    least, most = (signed(pick(scores, key=abs)) for pick in (min, max))
    return least if least == most else _("%(least)s to %(most)s") % {"least": least, "most": most}


_STAKES: dict[str, Callable[[SeatView], Stakes]] = {RED_TEN.name: _red_ten}
