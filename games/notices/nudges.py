"""A reminder for one player to paste into a chat for another. It is made of public facts alone, so it is the same
whether or not an order is about to answer. Its deadline is on the asker's clock, so it does not tell where anyone
else lives."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import reduce
from operator import or_

from django.db.models import F, Q
from django.utils import timezone, translation
from django.utils.timesince import timeuntil
from django.utils.translation import gettext as _

from accounts.models import User
from config.links import site_url
from games.notices.phrases import moment_anywhere
from games.play.models.seats import Seat
from games.play.models.tables import Table
from games.play.table_view import SeatHolder, TableView
from games.texts import game_name


@dataclass(frozen=True)
class Nudge:
    seat: int
    name: str
    language: str
    words: str
    link: str

    @property
    def text(self) -> str:
        return f"{self.words}\n{self.link}"


def nudges_for(views: Sequence[TableView], asker: User) -> list[Nudge]:
    """One for each other person who is waited for at some tables, with their nearest deadline."""
    awaited = [Q(table=view.id, index=index) for view in views for index in _awaited(view)]
    if not awaited:
        return []
    seats = Seat.objects.filter(reduce(or_, awaited)).select_related("player")
    nearest = {seat.player: seat for seat in seats.order_by(F("due_at").desc(nulls_first=True), "id") if seat.player}
    view_at = {view.id: view for view in views}
    with timezone.override(asker.time_zone or timezone.get_current_timezone()):
        nudges = [_nudge(view_at[seat.table_id], seat, player) for player, seat in nearest.items()]
    return sorted(nudges, key=lambda nudge: nudge.seat)


def _awaited(view: TableView) -> list[int]:
    if view.seat_view is None or view.halt == Table.Halt.PAUSED:
        return []
    return [index for index in view.seat_view.waiting if index != view.seat and _is_a_person(view.holders[index])]


def _nudge(view: TableView, seat: Seat, player: User) -> Nudge:
    with translation.override(player.preferred_language):
        lines = [_("%(name)s, it’s your turn at %(game)s!") % {"name": player.name, "game": game_name(view.game)}]
        if seat.due_at and not view.halt and seat.due_at - timezone.now() >= timedelta(minutes=1):
            lines.append(_deadline(seat.due_at))
    return Nudge(seat.index, player.name, player.preferred_language, "\n".join(lines), site_url("table", view.id))


def _deadline(due_at: datetime) -> str:
    facts = {"deadline": moment_anywhere(due_at), "time": timeuntil(due_at, timezone.now(), depth=1)}
    return _("Move by %(deadline)s, about %(time)s from now.") % facts


def _is_a_person(seat: SeatHolder) -> bool:
    return seat.player is not None and not seat.minded and not seat.program
