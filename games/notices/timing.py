"""Whether a notice is still worth sending, and when. Asked just before every try, and again after every wait."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from accounts.models import User
from games.notices.channels import TRANSPORTS
from games.notices.event_timing import EventNow, is_on_their_way, needs_no_telling
from games.notices.models import TURN_KINDS, WAITING_KINDS, Channel, Notice
from games.notices.seat_news import still_holds
from games.play.clock import QuietHours
from games.play.models.tables import OVERNIGHT_CLOCK, Table
from games.play.table_view import TableView

Kind = Notice.Kind

NEWS_KEEPS = timedelta(days=3)
# How long a player who is at the table may go without touching it.
LOOK_LASTS = timedelta(seconds=40)
# On a clock faster than this, it is also the least time between two emails or chat messages about the table.
LIVE_CLOCK = timedelta(minutes=10)
# A digest that comes closer than this to a deadline is too late to stand for the reminder.
TIME_TO_ANSWER = timedelta(hours=1)
# While an event deals, its notices wait this long at a time, so as to tell of all the hands at once.
DEALING = timedelta(seconds=2)


@dataclass(frozen=True)
class TableNow:
    """How things stand at a notice's table, for its player and one of their channels."""

    view: TableView
    looked_at: datetime | None
    shown_at: datetime | None
    last_sent_at: datetime | None
    reminder_at: datetime | None
    """None if the player is not waited for, or an outage has yet to be added to their deadline."""
    clock_stops: QuietHours | None
    """The quiet hours that stop the player's clock in this turn."""

    @property
    def turn_time(self) -> timedelta:
        return timedelta(seconds=self.view.turn_seconds)


def first_try(notice: Notice, channel: Channel, now: datetime) -> datetime:
    return now if notice.kind in (Kind.ADMIN_LINK, Kind.REMINDER) else _next_digest(channel, now) or now


def send_time(
    notice: Notice, channel: Channel, table: TableNow | None, event: EventNow | None, now: datetime
) -> datetime | None:
    """`now` to send it, a later time to ask again then, or None to drop it."""
    if _is_stale(notice, channel, table, now):
        return None
    waits = [now, _after_quiet_hours(notice, channel.player, table, event, now)]
    if notice.about_event:
        if event is None or needs_no_telling(notice, event, channel.digest_hour is not None, now):
            return None
        waits.append(_when_event_allows(notice, channel, event, now))
    if table:
        waits += [_after_looking(notice, table, now), _after_last_message(channel, table, now)]
        if notice.kind in TURN_KINDS:
            waits.append(_when_clock_allows(notice, channel.player, table, now))
    return max(waits)


def zone_of(player: User) -> ZoneInfo:
    return ZoneInfo(player.time_zone or "UTC")


def _next_digest(channel: Channel, now: datetime) -> datetime | None:
    if channel.digest_hour is None:
        return None
    zone = zone_of(channel.player)
    today = now.astimezone(zone).date()
    digests = (datetime.combine(today + timedelta(days), time(channel.digest_hour), zone) for days in (0, 1))
    return min(moment for digest in digests if (moment := digest.astimezone(UTC)) > now)


def _is_stale(notice: Notice, channel: Channel, table: TableNow | None, now: datetime) -> bool:
    if notice.kind not in TURN_KINDS and now - notice.created_at > NEWS_KEEPS:
        return True
    if notice.table_id is None:
        return False
    if table is None or not still_holds(notice.kind, table.view):
        return True
    is_digest = channel.digest_hour is not None
    seen = table.looked_at is not None and table.looked_at >= notice.created_at
    match notice.kind:
        case Kind.TURN:
            return (seen and not is_digest) or not _awaits_me(table.view, notice.number)
        case Kind.REMINDER:
            return not _awaits_me(table.view, notice.number) or _is_left_to_digest(notice, channel, table, now)
        case Kind.MINDED:
            return seen or not _is_minded(table.view)
    return seen


def _is_left_to_digest(reminder: Notice, channel: Channel, table: TableNow, now: datetime) -> bool:
    """Whether a digest has listed the turn, or will in good time."""
    digest_at, due_at = _next_digest(channel, now), table.view.dealt_hand.due_at
    if digest_at is None:
        return False
    listed = table.last_sent_at is not None and table.last_sent_at > reminder.created_at
    return listed or (due_at is not None and digest_at + TIME_TO_ANSWER <= due_at)


def _awaits_me(view: TableView, turn: int) -> bool:
    hand = view.dealt_hand
    if view.status != Table.Status.PLAYING or view.closed or _is_minded(view):
        return False
    return hand.turn == turn and view.seat in hand.waiting and not hand.order_pending


def _is_minded(view: TableView) -> bool:
    seat = view.seat
    return view.status == Table.Status.PLAYING and seat is not None and view.holders[seat].minded and not view.closed


def _after_quiet_hours(
    notice: Notice, player: User, table: TableNow | None, event: EventNow | None, now: datetime
) -> datetime:
    """They hold nothing that would cost the player a move to hear late."""
    morning = _end_of_night(QuietHours.of(player), now)
    if table is None:
        return now if notice.kind == Kind.ROUND and event and event.event.turn_time < OVERNIGHT_CLOCK else morning
    if notice.kind in TURN_KINDS:
        return min(morning, _end_of_night(table.clock_stops, now))
    return now if notice.kind == Kind.MINDED and table.turn_time < OVERNIGHT_CLOCK else morning


def _end_of_night(quiet_hours: QuietHours | None, now: datetime) -> datetime:
    return quiet_hours.end_of(now) if quiet_hours else now


def _after_looking(notice: Notice, table: TableNow, now: datetime) -> datetime:
    """A player who was there a moment ago may still be, and one whose screen shows the news gets time to touch it."""
    is_on_screen = table.shown_at is not None and table.shown_at >= notice.created_at
    moments = [moment for moment in (table.looked_at, notice.created_at if is_on_screen else None) if moment]
    return max(moments) + min(LOOK_LASTS, table.turn_time / 4) if moments else now


def _after_last_message(channel: Channel, table: TableNow, now: datetime) -> datetime:
    if table.turn_time >= LIVE_CLOCK or TRANSPORTS[channel.kind].replaces_messages or table.last_sent_at is None:
        return now
    return table.last_sent_at + LIVE_CLOCK


def _when_event_allows(notice: Notice, channel: Channel, event: EventNow, now: datetime) -> datetime:
    turn_time, is_digest = event.event.turn_time, channel.digest_hour is not None
    if notice.kind == Kind.ROUND and event.event.paused_at:
        return _again(turn_time, now)
    if notice.kind == Kind.TURN and not is_digest and is_on_their_way(event):
        return _again(turn_time, now)
    if notice.kind in WAITING_KINDS and event.is_dealing:
        return now + DEALING
    if notice.kind in TURN_KINDS and event.looked_at:
        # They are going from hand to hand, and may yet come to this one.
        return event.looked_at + min(LOOK_LASTS, turn_time / 4)
    return now


def _again(turn_time: timedelta, now: datetime) -> datetime:
    """A wait that can end early, as a pause or a holiday can, is looked at again from time to time."""
    return now + min(turn_time / 50, timedelta(minutes=30))


def _when_clock_allows(notice: Notice, player: User, table: TableNow, now: datetime) -> datetime:
    again = _again(table.turn_time, now)
    due_at = table.view.dealt_hand.due_at
    if table.view.halt == Table.Halt.PAUSED or (due_at and due_at <= now):
        return again
    if table.turn_time >= OVERNIGHT_CLOCK and player.holiday_until and player.holiday_until > now:
        return min(player.holiday_until, again)
    if notice.kind == Kind.REMINDER:
        return min(table.reminder_at, again) if due_at and table.reminder_at else again
    return now
