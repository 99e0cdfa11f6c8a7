"""People who go and come back: leaving, returning, handing a seat on, and agreeing to stop."""

from uuid import UUID

from django.http import Http404
from django.utils.translation import gettext as _

from accounts.models import User
from config.refusals import Refused
from games.models.seats import Seat
from games.models.sitting import Sitting
from games.models.tables import Table
from games.selectors.tables import unfinished_table_ids
from games.selectors.views import TableView, make_view
from games.services import clocks
from games.services.changes import changing
from games.services.guards import check_host, check_playing, own_seat
from games.services.progress import finish


def return_to(sitting: Sitting, seat: Seat) -> None:
    """The player makes the seat's moves again. A successor who has already accepted keeps their promise."""
    seat.minded = seat.left = seat.offered = False
    seat.timeouts = 0
    wake(sitting)


def wake(sitting: Sitting) -> None:
    if sitting.table.halt == Table.Halt.ASLEEP:
        clocks.run(sitting)


def take_back(table_id: UUID | str, player: User) -> TableView:
    with changing(table_id) as sitting:
        seat = own_seat(sitting, player)
        check_playing(sitting)
        if seat.minded:
            return_to(sitting, seat)
    return make_view(sitting, player)


def leave(table_id: UUID | str, player: User) -> None:
    """A bot plays out the hand in the player's name, so its score is still theirs. The seat is a bot's after that."""
    with changing(table_id) as sitting:
        if promised := sitting.seat_promised_to(player.id):
            promised.successor = None
            return
        seat = own_seat(sitting, player)
        if sitting.table.status == Table.Status.PLAYING:
            seat.minded = seat.left = True
            seat.order_at = None
            wake(sitting)
        elif sitting.table.status == Table.Status.OPEN:
            seat.player = None
            if not sitting.present:
                finish(sitting, Table.Ending.ABANDONED)


def leave_all(player: User) -> None:
    for table_id in unfinished_table_ids(player):
        leave(table_id, player)


def offer_seat(table_id: UUID | str, host: User, seat: int, offered: bool = True) -> TableView:
    """Whoever then joins by the invitation takes the seat over at the next deal."""
    with changing(table_id) as sitting:
        check_host(sitting, host)
        check_playing(sitting)
        if seat not in range(len(sitting.seats)):
            raise Http404
        chosen = sitting.seats[seat]
        if offered and (chosen.is_present or chosen.successor_id):
            raise Refused("seat_taken", _("Only a bot's seat or an absent player's can be handed on."))
        if offered and sitting.hand.row.number == sitting.table.hand_count:
            raise Refused("last_hand", _("A seat changes hands at a deal, and this is the last hand."))
        chosen.offered = offered
    return make_view(sitting, host)


def vote_to_stop(table_id: UUID | str, player: User, wants: bool) -> TableView:
    """The table finishes after this hand if everyone who is present then wants it to."""
    with changing(table_id) as sitting:
        seat = own_seat(sitting, player)
        check_playing(sitting)
        seat.wants_stop = wants
    return make_view(sitting, player)
