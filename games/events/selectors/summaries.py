"""An event's result in a few lines, to paste into a chat."""

from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from games.events.event_view import DuplicateSummary, EventView
from games.events.models.events import Event
from games.events.selectors.daily import streak
from games.events.selectors.duplicate import Scorecard, scorecard_of
from games.events.wording import score_words, title_of
from games.texts import game_name
from games.texts.summaries import score_line, summary

# Phones before Android 10 have no coloured squares.
MARKS = {"ahead": "✅", "level": "➖", "behind": "❌", "unplayed": "⬜"}
MOST_PASTED = 10


def summary_of(event: Event, player: User) -> DuplicateSummary:
    card, days = scorecard_of(event, player), streak_at(event, player)
    words = result_words(event, card, days)
    text = words and f"{words}\n{settings.PAIZHUO_URL}{way_in(event)}"
    return DuplicateSummary(days, [deal.value for deal in card.deals], text)


def streak_at(event: Event, player: User) -> int | None:
    return streak(player, event.game, event.day) if event.day else None


def way_in(event: Event) -> str:
    """Where whoever reads the result can play the same cards."""
    if event.day:
        return reverse("daily", args=[event.game], query={"day": event.day.isoformat()})
    return reverse("event_invitation", args=[event.invite])


def result_words(event: Event, card: Scorecard, days: int | None) -> str | None:
    """Only whether each deal went better than the bot's, and the sum: a deal's own score would hint at its cards."""
    if card.total is None:
        return None
    name = f"{_('Daily deal')} {event.day}" if event.day else event.title or str(Event.Format.DUPLICATE.label)
    total = f"{round(card.total):+}" if card.total else "0"
    lines = [
        f"{name} · {game_name(event.game)}",
        "".join(MARKS[deal.outcome] for deal in card.deals) + " " + _("%(score)s against the bot") % {"score": total},
    ]
    if days and days > 1:
        lines.append(ngettext("%(days)d day in a row", "%(days)d days in a row", days) % {"days": days})
    return "\n".join(lines)


def standings_words(view: EventView, player: User) -> str:
    """Of a match or a league: the leaders, and me. Standings count no deal that someone may still play."""
    finished = view.status == Event.Status.FINISHED
    rows, when = view.standings, _("Final standings") if finished else _("Standings")
    if view.week and not finished and any(row.hands for row in view.week):
        rows, when = view.week, _("This week")
    if not any(row.hands for row in rows):
        return ""
    lines = [
        score_line(row.name, score_words(row.score), won=finished and row.rank == 1 and row.score > 0, rank=row.rank)
        for place, row in enumerate(rows)
        if place < MOST_PASTED or row.player == player.pk
    ]
    return summary([title_of(view), when], lines)
