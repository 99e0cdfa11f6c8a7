"""What the page's script is told with each update. js/table/page.js holds it as `state`."""

from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from games.chat.models import Message
from games.play.table_view import TableView
from games.site.table.controls import controls_of
from games.site.table.updates import Update

SHORTEST_HOLD_SECONDS, LONGEST_HOLD_SECONDS = 5, 25


def hold_seconds(table: TableView) -> int:
    """A page learns that its connection has died only when a hold runs out, which must leave most of a turn."""
    return min(max(table.turn_seconds // 5, SHORTEST_HOLD_SECONDS), LONGEST_HOLD_SECONDS)


def state_of(update: Update) -> dict[str, Any]:
    table, hand = update.view, update.view.hand if update.story else None
    heard = [message for message in update.unread if message.author_id != update.player.pk]
    return {
        "now": timezone.now(),
        "version": table.version,
        "around": update.around.edition if update.around else "",
        "status": table.status,
        "turn_seconds": table.turn_seconds,
        "hold_seconds": hold_seconds(table),
        "results": len(table.results),
        "moves": len(hand.moves) if hand else 0,
        "turn": hand and hand.turn,
        "waiting": len(update.waiting_for_me),
        "bot_to_move": bool(hand) and any(seat.bot or seat.minded for seat in update.awaited),
        "paused": update.is_paused,
        "message": update.unread[-1].pk if update.unread else update.notebook.seen_message,
        "unread": len(heard),
        "said": [_bubble(message) for message in heard[-4:]],
        "needs_randomness": bool(
            update.view.my_seat and not (table.randomness or table.ending or table.event or table.retry_of)
        ),
        "pass_if_forced": update.player.pass_if_forced,
        "pass_for_me": update.passes_for_me,
        "alone": not update.has_company,
        "solo": table.is_solo,
        "ordered": update.orders.as_json()["plays"] if update.orders else [],
        "ordered_move": move.as_json() if (move := update.ordered_move) else None,
        "suggested": update.suggestion.as_json()["plays"] if update.suggestion else [],
        "hand": controls_of(update.view.seat_view) if update.holds_cards and update.view.seat_view else None,
    }


def _bubble(message: Message) -> dict[str, Any]:
    spoken = _("%(name)s says: %(words)s") % {"name": message.signature, "words": message.words}
    return {"id": message.pk, "player": message.author_id, "words": message.words, "spoken": spoken}
