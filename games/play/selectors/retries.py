"""Where an ended hand can be played on from, and where it has been."""

from django.db.models import QuerySet

from accounts.models import User
from games.engine.moves import READY, REVEAL, SeatMove
from games.play.models.hands import Hand, LoggedMove
from games.play.models.tables import Table
from games.play.selectors.hands import record_of


def retries_of(player: User) -> QuerySet[Table]:
    """But for those that they left."""
    return Table.objects.filter(seats__player=player, retry_of__isnull=False, closed=False).order_by("created_at", "id")


def copied_in(hand: Hand) -> int:
    return hand.moves.filter(source=LoggedMove.Source.COPIED).count()


def choices_in(hand: Hand, seat: int) -> list[int]:
    """Those that the seat made at this table, and not in a hand that it plays on from."""
    copied = copied_in(hand)
    return [index for index in record_of(hand).choices_of(seat) if index >= copied]


def moves_to_copy(hand: Hand, index: int) -> tuple[SeatMove, ...]:
    """A reveal is answered afresh by all, since the order in which its answers came means nothing."""
    moves = record_of(hand).moves[: index + 1]
    return () if moves and moves[-1].move in (READY, REVEAL) else moves[:index]
