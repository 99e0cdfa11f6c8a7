"""Acting on what has happened at an event's tables, in the order in which it happened."""

from contextlib import suppress
from itertools import takewhile

from config.refusals import Refused
from games.events.formats.base import Format
from games.events.models.deals import Board, Placement
from games.events.models.events import TableNews
from games.events.services import boards, limits, scoring

Kind = TableNews.Kind


def take(event_format: Format) -> bool:
    """The oldest news of a seat, or else some tables that have finished. False if there is no news."""
    oldest = list(event_format.event.news.order_by("id")[: boards.AT_ONCE])
    if not oldest:
        return False
    if taken := list(takewhile(lambda news: news.kind == Kind.FINISHED, oldest)):
        _settle(event_format, taken)
    else:
        taken = oldest[:1]
        _follow_seat(event_format, oldest[0])
    TableNews.objects.filter(pk__in=[news.pk for news in taken]).delete()
    return True


def _settle(event_format: Format, finished: list[TableNews]) -> None:
    found = Board.objects.filter(table__in=[news.table_id for news in finished]).select_related("deal", "table")
    settled = list(found.order_by("id"))
    for board in settled:
        board.stage = Board.Stage.SETTLED
        board.save(update_fields=["stage"])
        event_format.on_settled(board)
    for deal in dict.fromkeys(board.deal for board in settled):
        scoring.score(event_format, deal)


def _follow_seat(event_format: Format, news: TableNews) -> None:
    assert news.seat is not None
    placement = Placement.objects.select_related("entrant__player").get(board__table=news.table_id, seat=news.seat)
    entrant = placement.entrant
    if news.kind == Kind.MINDED:
        event_format.on_minded(placement, Placement.Cap.TIMED_OUT)
        if not entrant.away:
            return
    elif news.kind == Kind.LEFT:
        event_format.on_minded(placement, Placement.Cap.WITHDREW)
        event_format.withdraw(entrant)
    elif not (entrant.removed or entrant.player.deleted_at):
        with suppress(Refused):  # They stay out, and their seat is given back to its bot.
            if entrant.left:
                limits.check_may_enter(entrant)
            event_format.come_back(entrant)
    boards.follow_entrant(entrant)
