"""A holiday stops a player's overnight clocks, from now, for some days."""

from dataclasses import replace
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from config.refusals import Refused
from games.play.models.holidays import Holiday
from games.play.selectors.holidays import days_left
from games.play.selectors.tables import unfinished_table_ids
from games.play.services.clocks import clock_of, table_time
from games.play.services.locking import lock_table


@transaction.atomic
def start_holiday(player: User, days: int) -> None:
    now = timezone.now()
    if _current(player).exists():
        raise Refused("on_holiday", _("You are already on holiday. End that one first."))
    if not 1 <= days <= (left := days_left(player)):
        detail = ngettext("You have %(days)d day of holiday left.", "You have %(days)d days of holiday left.", left)
        raise Refused("no_holiday_left", detail % {"days": left})
    holiday = Holiday.objects.create(player=player, starts_at=now, ends_at=now + timedelta(days=days))
    _rest_until(player, holiday.ends_at)


@transaction.atomic
def end_holiday(player: User) -> None:
    """The days not yet begun go back to the allowance."""
    now = timezone.now()
    if _current(player).update(ends_at=now):
        _rest_until(player, now)


def _current(player: User) -> QuerySet[Holiday]:
    """Also locks the player, so that two requests cannot both spend the allowance."""
    User.objects.lock(player)
    return Holiday.objects.filter(player=player, ends_at__gt=timezone.now())


def _rest_until(player: User, moment: datetime) -> None:
    # Each table stays locked until the commit, so no turn can begin there that knows nothing of the change.
    for table_id in unfinished_table_ids(player):
        with lock_table(table_id) as state:
            seat, table = state.seat_of(player.id), state.table
            if seat and table.has_overnight_clock:
                table.version += 1  # The others see the holiday, though it is in no row of the table.
            if seat and seat.due_at and table.has_overnight_clock:
                clock, now = clock_of(seat, table), table_time(table)
                time_left = clock.running_time(now, seat.due_at)
                seat.due_at = replace(clock, holiday_until=moment).deadline(now, time_left)
    player.holiday_until = moment
    player.save(update_fields=["holiday_until"])
