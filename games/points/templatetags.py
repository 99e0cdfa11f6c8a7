"""Grades beside names. A page reads the ladders once, and each player's points once."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from django import template

from games.club.models import Club
from games.play.counting import NoPoints, PointsPolicy, why_no_points
from games.play.models.tables import Table
from games.play.table_view import TableView
from games.points.selectors.hands import HandPoints, points_of_hand
from games.points.selectors.ladders import Ladder, Rung, ladders
from games.points.selectors.ledger import points_of
from games.points.services.promotions import Promotion, take_promotions

register = template.Library()


class PageGrades:
    def __init__(self) -> None:
        self._asked: set[int] = set()
        self._points: dict[tuple[int, str], int] = {}

    @classmethod
    def of(cls, context: template.Context) -> "PageGrades":
        """Kept at the bottom of the render context, which included templates share."""
        shared: dict[Any, Any] = context.render_context.dicts[0]
        grades: PageGrades = shared.setdefault(cls, cls())
        return grades

    @cached_property
    def _ladders(self) -> dict[str, Ladder]:
        return ladders()

    def load(self, player_ids: Iterable[int | None]) -> None:
        if new := {player_id for player_id in player_ids if player_id} - self._asked:
            self._points |= points_of(new)
            self._asked |= new

    def rung(self, player_id: int, game: str) -> Rung | None:
        self.load([player_id])
        return self._ladders[game].rung_at(self._points.get((player_id, game), 0))


@register.simple_tag(takes_context=True)
def preload_grades(context: template.Context, player_ids: Iterable[int | None]) -> str:
    """Reads many players' points in one query, ahead of their names."""
    PageGrades.of(context).load(player_ids)
    return ""


@register.inclusion_tag("points/player_name.html", takes_context=True)
def player_name(
    context: template.Context,
    player_id: int | None,
    name: str,
    game: str,
    *,
    link: bool = False,
    compact: bool = False,
    program: bool = False,
    bot_level: str | None = None,
) -> dict[str, Any]:
    """A name with its insignia and grade, or a bot's with its level. `compact` leaves the insignia to say it."""
    rung = PageGrades.of(context).rung(player_id, game) if player_id else None
    marks = {"rung": rung, "program": program, "bot_level": bot_level}
    return {"player_id": player_id, "name": name, "link": link, "compact": compact, **marks}


@register.simple_tag(takes_context=True)
def new_promotions(context: template.Context) -> list[Promotion]:
    """Takes none for a request whose page the player may never see: a HEAD or a prefetch."""
    request = getattr(context, "request", None)
    user = getattr(request, "user", None)
    if request is None or user is None or not user.is_authenticated:
        return []
    unseen = request.method == "HEAD" or "Sec-Purpose" in request.headers
    return [] if unseen else take_promotions(user)


@register.simple_tag
def hand_points(hand_id: int) -> HandPoints:
    return points_of_hand(hand_id)


@register.inclusion_tag("points/uncounted.html")
def uncounted(points: HandPoints, *, with_reason: bool = True) -> dict[str, Any]:
    """Says that an ended hand was voided, or why it never counted."""
    return points._asdict() | {"with_reason": with_reason}


@register.simple_tag
def no_points_with_bots(view: TableView) -> NoPoints | None:
    """Why an open table would not count, were its free seats given to bots."""
    bots = len(view.seats) - sum(not holder.bot for holder in view.holders)
    return why_no_points(Table.objects.get(pk=view.id), bots, PointsPolicy.of(Club.load()))
