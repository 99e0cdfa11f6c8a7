"""A hand's or a table's result, to paste into a chat. It has names and scores, and never a card."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.play.table_view import TableView
from games.site.table.results import HandResult, SeatResult
from games.site.table.updates import Update
from games.texts.figures import signed
from games.texts.summaries import score_line, summary


def hand_summary(update: Update, result: HandResult) -> str:
    view, number = update.view, result.story.number
    if not _may_be_told(view):
        return ""

    def line(seat: SeatResult) -> str:
        scored = score_line(seat.who.label, signed(seat.score), won=seat.score == result.seats[0].score > 0)
        return scored if number == 1 else f"{scored} · {_('Total %(total)s') % {'total': signed(seat.total)}}"

    numbers = {"number": number, "hands": view.hands}
    place = update.around.place if update.around else _("Hand %(number)s of %(hands)s") % numbers
    return summary([update.title, place], map(line, result.seats))


def table_summary(update: Update) -> str:
    """Of a finished table that is no event's."""
    if not _may_be_told(update.view):
        return ""
    played = len(update.view.results)
    hands = ngettext("%(count)s hand", "%(count)s hands", played) % {"count": played}
    lines = (
        score_line(row.stint.who.label, signed(row.total), won=row.rank == 1 and row.total > 0, rank=row.rank)
        for row in update.standings.rows
    )
    return summary([update.title, hands, _("Final standings")], lines)


def _may_be_told(view: TableView) -> bool:
    """A score hints at the cards of a deal that someone may still play, and a second try would pass for a first."""
    return not (view.embargoed or view.retry_of)
