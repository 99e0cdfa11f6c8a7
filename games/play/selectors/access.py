"""Who may see what of a table."""

from enum import Enum, Flag, auto

from django.conf import settings
from django.db.models import Q, QuerySet
from django.http import Http404
from django.utils.module_loading import import_string

from accounts.models import User
from games.play.models.seats import Tenure
from games.play.models.tables import Table
from games.play.state import TableState


class TableRole(Enum):
    SEAT = auto()
    """Sits there, or will from the next deal."""
    FORMER_SEAT = auto()
    FELLOW_ENTRANT = auto()
    """Is in the same event, and has no turn at this deal still to come."""
    SPECTATOR = auto()
    ADMIN = auto()


class Access(Flag):
    SEATS = auto()
    """The table's terms, and who sits there."""
    PLAY = auto()
    """What all seats see: the moves, and the scores."""
    RECORDS = auto()
    """Ended hands, with every card."""
    COMPANY = auto()
    """The invitations and the chat."""


EVERYTHING = Access.SEATS | Access.PLAY | Access.RECORDS | Access.COMPANY


def access_of(role: TableRole, table: Table) -> Access:
    match role:
        case TableRole.SEAT | TableRole.FORMER_SEAT:
            return EVERYTHING
        case TableRole.FELLOW_ENTRANT:
            return Access.SEATS | Access.PLAY | Access.RECORDS
        case _ if table.embargoed:
            return Access.SEATS
        case TableRole.ADMIN:
            return Access.SEATS | Access.PLAY | Access.RECORDS
        case TableRole.SPECTATOR:
            return Access.SEATS | Access.PLAY


def role_at(table: Table, player: User) -> TableRole:
    """For a stranger, the table does not exist."""
    if table.seats.filter(Q(player=player) | Q(successor=player)).exists():
        return TableRole.SEAT
    if Tenure.objects.filter(table=table, player=player).exists():
        return TableRole.FORMER_SEAT
    is_member = import_string(settings.PAIZHUO_EVENT_MEMBERSHIP)
    is_entrant = table.event_id and is_member(table.event_id, player)
    if is_entrant and (not table.embargoed or playings_of(table, player).exists()):
        return TableRole.FELLOW_ENTRANT
    raise Http404


def role_in(state: TableState, player: User) -> TableRole:
    """As `role_at`, but with no query for those who sit there."""
    if state.seat_of(player.id) or state.seat_promised_to(player.id):
        return TableRole.SEAT
    return role_at(state.table, player)


def playings_of(table: Table, player: User) -> QuerySet[Table]:
    """The finished tables of the same event at which the player had this table's deal."""
    same_deal = Table.objects.filter(event=table.event_id, commitment=table.commitment)
    return same_deal.filter(seats__player=player, status=Table.Status.FINISHED)
