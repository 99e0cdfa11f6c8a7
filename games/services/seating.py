"""Opening a table, and filling its seats."""

import re
from http import HTTPStatus
from uuid import UUID

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from accounts.models import User
from config.refusals import Refused
from games.bots import DEFAULT_LEVEL
from games.engine.game import Rules
from games.models.seats import Seat
from games.models.sitting import Sitting
from games.models.tables import DEFAULT_HANDS, DEFAULT_TURN_SECONDS, MAX_TABLES_AT_ONCE, Table
from games.selectors.tables import unfinished_table_ids
from games.selectors.views import TableView, make_view
from games.services import progress
from games.services.absence import return_to, wake
from games.services.changes import changing
from games.services.guards import check_host, own_seat

RANDOMNESS = re.compile(r"^[0-9a-fA-F]{16,64}$")
MAX_RANDOMNESS_EACH = 10


@transaction.atomic
def open_table(
    host: User,
    game: str,
    *,
    rules: Rules | None = None,
    hands: int = DEFAULT_HANDS,
    turn_seconds: int = DEFAULT_TURN_SECONDS,
    bots: int = 0,
    bot_level: str = DEFAULT_LEVEL,
    practice: bool = False,
    public: bool = False,
    chat_allowed: bool = True,
    tracker_allowed: bool = True,
) -> TableView:
    """The host takes seat 0, and bots the last seats."""
    table = Table(
        host=host,
        game=game,
        rules=rules or {},
        hand_count=hands,
        turn_seconds=turn_seconds,
        bot_level=bot_level,
        practice=practice,
        public=public,
        chat_allowed=chat_allowed,
        tracker_allowed=tracker_allowed,
    )
    people = table.engine.seats - bots
    if people < 1:
        detail = _("This game has room for at most %(limit)d bots.") % {"limit": table.engine.seats - 1}
        raise ValidationError({"bots": detail})
    table.commitment = table.secret_of_hand(0)
    table.save(force_insert=True)
    Seat.objects.bulk_create(
        Seat(table=table, index=index, bot_level="" if index < people else table.bot_level)
        for index in range(table.engine.seats)
    )
    return join(table.id, host, table.invite)


def join(table_id: UUID | str, player: User, invite: str, randomness: str = "") -> TableView:
    with changing(table_id) as sitting:
        if seat := sitting.seat_of(player.id):
            if seat.left and sitting.table.status == Table.Status.PLAYING:
                return_to(sitting, seat)
        elif not sitting.seat_promised_to(player.id):
            if not constant_time_compare(invite, sitting.table.invite):
                raise Refused("bad_invite", _("That invitation is not for this table."), HTTPStatus.FORBIDDEN)
            _seat_newcomer(sitting, player)
        if randomness:
            _add_randomness(sitting.table, player, randomness)
        _start_if_full(sitting)
    return make_view(sitting, player)


def fill_with_bots(table_id: UUID | str, host: User) -> TableView:
    with changing(table_id) as sitting:
        check_host(sitting, host)
        if sitting.table.status == Table.Status.OPEN:
            for seat in sitting.seats:
                if seat.is_empty:
                    seat.bot_level = sitting.table.bot_level
            progress.start(sitting)
    return make_view(sitting, host)


def rematch(table_id: UUID | str, player: User) -> TableView:
    """The first to ask opens a table like this one, with a seat for each person; the rest join it."""
    with changing(table_id) as sitting:
        own_seat(sitting, player)
        table = sitting.table
        if table.status != Table.Status.FINISHED:
            raise Refused("not_finished", _("A rematch can begin once this table has finished."))
        if table.rematch and (table.rematch.hand_id or table.rematch.status == Table.Status.OPEN):
            return join(table.rematch.id, player, table.rematch.invite)
        others = [seat for seat in sitting.seats if seat.player_id != player.id and not (seat.bot_level or seat.left)]
        view = open_table(
            player,
            table.game,
            rules=table.rules,
            hands=table.hand_count,
            turn_seconds=table.turn_seconds,
            bots=max(len(sitting.seats) - 1 - len(others), 0),
            bot_level=table.bot_level,
            practice=table.practice,
            chat_allowed=table.chat_allowed,
            tracker_allowed=table.tracker_allowed,
        )
        table.rematch_id = UUID(view.data["id"])
    return view


def set_options(
    table_id: UUID | str,
    host: User,
    *,
    public: bool | None = None,
    chat_allowed: bool | None = None,
    tracker_allowed: bool | None = None,
) -> TableView:
    with changing(table_id) as sitting:
        check_host(sitting, host)
        options = {"public": public, "chat_allowed": chat_allowed, "tracker_allowed": tracker_allowed}
        for option, value in options.items():
            if value is not None:
                setattr(sitting.table, option, value)
    return make_view(sitting, host)


def add_randomness(table_id: UUID | str, player: User, value: str) -> TableView:
    """It goes into every later deal."""
    with changing(table_id) as sitting:
        own_seat(sitting, player)
        _add_randomness(sitting.table, player, value)
    return make_view(sitting, player)


def _seat_newcomer(sitting: Sitting, player: User) -> None:
    if sitting.table.status == Table.Status.FINISHED:
        raise Refused("table_full", _("This table has finished."))
    seat = next((seat for seat in sitting.seats if seat.is_empty or seat.offered), None)
    if seat is None:
        raise Refused("table_full", _("Every seat at this table is taken."))
    if settings.PAIZHUO_THROTTLE and len(unfinished_table_ids(player)) >= MAX_TABLES_AT_ONCE:
        detail = _("You can be at %(limit)d tables at once. Finish or leave one first.")
        raise Refused("too_many_tables", detail % {"limit": MAX_TABLES_AT_ONCE})
    if seat.is_empty:
        seat.player = player
    else:
        seat.successor, seat.offered = player, False
        wake(sitting)


def _start_if_full(sitting: Sitting) -> None:
    if sitting.table.status == Table.Status.OPEN and not any(seat.is_empty for seat in sitting.seats):
        progress.start(sitting)


def _add_randomness(table: Table, player: User, value: str) -> None:
    if not RANDOMNESS.fullmatch(value):
        raise ValidationError(_("Randomness is 16 to 64 hexadecimal digits."))
    added = {"player": player.id, "value": value}
    if added in table.randomness:
        return
    if sum(earlier["player"] == player.id for earlier in table.randomness) >= MAX_RANDOMNESS_EACH:
        detail = _("You can add randomness to a table %(limit)d times.") % {"limit": MAX_RANDOMNESS_EACH}
        raise Refused("enough_randomness", detail)
    table.randomness = [*table.randomness, added]
