"""One tap for a table against bots. Those that earn no points are met at a practice table, which has the coach."""

from typing import Any, NamedTuple

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from config.refusals import Refused
from games.bots import LEVELS
from games.club.models import Club
from games.engine import GAMES
from games.play.counting import WORTHY_BOTS, NoPoints, PointsPolicy, why_no_points
from games.play.models.tables import Table
from games.play.services.absence import leave
from games.play.services.seating import open_table
from games.play.table_view import TableView
from games.texts import level_name

FIRST_LEVEL = "normal"


class StepUp(NamedTuple):
    level_name: str
    no_points: NoPoints | None


def open_solo_table(player: User, game: str, level: str, **options: Any) -> TableView:
    return open_table(player, game, bots=GAMES[game].seats - 1, **_terms(level), **options)


def last_level(player: User) -> str | None:
    """Of the latest table that they opened against bots alone. Bots take the last seats, so seat 1 tells."""
    solo = player.hosted_tables.filter(seats__index=1, seats__bot_level__in=LEVELS)
    return solo.order_by("-created_at", "id").values_list("bot_level", flat=True).first()


def step_up_from(view: TableView) -> StepUp | None:
    """What a winner at this table is offered."""
    if (level := _next_level(view)) is None:
        return None
    table = Table(game=view.game, **_terms(level))
    return StepUp(level_name(level), why_no_points(table, len(view.seats) - 1, PointsPolicy.of(Club.load())))


@transaction.atomic
def step_up(view: TableView, player: User) -> TableView:
    """Leaves a practice table for one like it, with the next level of bots."""
    if (level := _next_level(view)) is None:
        detail = _("You can step up only from a practice table of your own against easy or normal bots.")
        raise Refused("no_next_level", detail)
    User.objects.lock(player)
    leave(view.id, player)
    return open_solo_table(player, view.game, level, rules=view.rules, hands=view.hands, turn_seconds=view.turn_seconds)


def _next_level(view: TableView) -> str | None:
    stronger = LEVELS[LEVELS.index(view.bot_level) + 1 :]
    is_own_practice = view.practice and view.is_solo and view.my_seat and not view.retry_of
    return stronger[0] if stronger and is_own_practice else None


def _terms(level: str) -> dict[str, Any]:
    return {"bot_level": level, "practice": level != WORTHY_BOTS}
