"""Reads how things stand in the events that a channel has news of."""

from collections.abc import Collection
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import Max, Q

from games.events.models.deals import Board
from games.events.models.events import Event
from games.events.selectors.membership import events_of
from games.notices import presence
from games.notices.event_timing import EventNow
from games.notices.models import Channel
from games.play.models.tables import Table
from games.play.selectors.tables import waiting_table_ids


def events_now(channel: Channel, event_ids: Collection[UUID], now: datetime) -> dict[UUID, EventNow]:
    """Only of those that the player is still in."""
    if not event_ids:
        return {}
    waiting = waiting_table_ids(channel.player)
    return {
        event.id: _read(event, channel, waiting, now) for event in events_of(channel.player).filter(id__in=event_ids)
    }


def _read(event: Event, channel: Channel, waiting: list[UUID], now: datetime) -> EventNow:
    player = channel.player
    seats = player.seats.filter(table__event=event)
    lately = now - timedelta(seconds=presence.REMEMBERED_SECONDS)
    current = seats.filter(Q(table__status=Table.Status.PLAYING) | Q(table__changed_at__gt=lately))
    sent = channel.deliveries.filter(Q(notice__event=event) | Q(notice__table__event=event), sent_at__isnull=False)
    is_playing = not event.is_over and event.entrants.filter(player=player, left=False).exists()
    in_play = event.rounds.running().values_list("number", flat=True)
    return EventNow(
        event=event,
        waiting=list(seats.filter(table__in=waiting).select_related("table")),
        looked_at=presence.last_look_among(current.values_list("table", flat=True), player.pk),
        sent_at=dict(sent.values_list("notice__kind").annotate(Max("sent_at"))),
        round=in_play.first() if is_playing else None,
        handed_on=event.ongoing and event.entrants.filter(player=player, seat=None).exists(),
        is_dealing=event.boards.filter(stage=Board.Stage.READY, placements__entrant__player=player).exists(),
        announcements=list(event.announcements.values_list("pk", flat=True)),
    )
