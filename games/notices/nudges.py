"""A reminder for one player to paste into a chat for another. It is made of public facts alone, so it is the same
whether or not an order is about to answer, and it gives the time left, so it does not tell where anyone lives."""

from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone, translation
from django.utils.timesince import timeuntil
from django.utils.translation import gettext as _

from accounts.models import User
from config.links import site_url
from games.models.seats import Seat
from games.models.tables import Table
from games.selectors.views import TableView
from games.texts import game_name


@dataclass(frozen=True)
class Nudge:
    seat: int
    name: str
    language: str
    text: str


def nudges_for(view: TableView) -> list[Nudge]:
    """One for each other person who is waited for."""
    data = view.data
    if view.hand is None or data["halt"] == Table.Halt.PAUSED:
        return []
    awaited = [index for index in view.hand.waiting if index != data["seat"] and _is_a_person(data["seats"][index])]
    seats = Seat.objects.filter(table=data["id"], index__in=awaited).select_related("player").order_by("index")
    return [_nudge(view, seat, seat.player) for seat in seats if seat.player]


def _nudge(view: TableView, seat: Seat, player: User) -> Nudge:
    now = timezone.now()
    with translation.override(player.preferred_language):
        facts = {"name": player.name, "game": game_name(view.data["game"])}
        lines = [_("%(name)s, it’s your turn at %(game)s!") % facts]
        if seat.due_at and not view.data["halt"] and seat.due_at - now >= timedelta(minutes=1):
            lines.append(_("You have %(time)s left.") % {"time": timeuntil(seat.due_at, now)})
    lines.append(site_url("table", view.data["id"]))
    return Nudge(seat.index, player.name, player.preferred_language, "\n".join(lines))


def _is_a_person(seat: dict[str, object]) -> bool:
    return seat["player"] is not None and not seat["minded"] and not seat["program"]
