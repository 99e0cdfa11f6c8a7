"""What the strongest bot would play in a person's seat."""

from http import HTTPStatus
from uuid import UUID

from django.utils.translation import gettext as _

from accounts.limits import MINUTE, Rate
from accounts.models import User
from config.refusals import Refused
from games import bots
from games.engine.moves import Move
from games.selectors.views import view_of
from games.services.thinking import think

ADVICE = Rate("advice", 60, MINUTE)


def advise(table_id: UUID | str, player: User) -> Move:
    view = view_of(table_id, player)
    if not view.data["practice"]:
        raise Refused("not_practice", _("A bot gives advice only at practice tables."), HTTPStatus.FORBIDDEN)
    if view.hand is None or not view.hand.legal_moves:
        raise Refused("not_your_turn", _("It is not your turn."))
    ADVICE.check(player.pk)
    return think(bots.choose, view.hand, bots.LEVELS[-1], view.data["hand"]["turn"])
