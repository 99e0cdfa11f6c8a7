"""Who may change a table, and when."""

from http import HTTPStatus

from django.utils.translation import gettext as _

from accounts.models import User
from config.refusals import Refused
from games.models.seats import Seat
from games.models.sitting import Sitting
from games.models.tables import Table
from games.selectors.views import check_visible


def own_seat(sitting: Sitting, player: User) -> Seat:
    if seat := sitting.seat_of(player.id):
        return seat
    check_visible(sitting, player)
    raise Refused("not_seated", _("You have no seat in this hand."))


def check_host(sitting: Sitting, player: User) -> None:
    if own_seat(sitting, player) is not sitting.host_seat:
        raise Refused("not_host", _("Only the host can do that."), HTTPStatus.FORBIDDEN)


def check_playing(sitting: Sitting) -> None:
    if sitting.table.status != Table.Status.PLAYING:
        raise Refused("not_playing", _("This table is not in play."))
