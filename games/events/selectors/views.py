"""Makes a person's view of an event. The API, pages, notices and the admin all start from here."""

from dataclasses import replace
from uuid import UUID

from accounts.models import User
from accounts.players import names_of
from games.events.event_view import EventAnnouncement, EventInvitation, EventStanding, EventView, MatchSeat, MyEntry
from games.events.formats import format_of
from games.events.formats.base import Format
from games.events.formats.league import League
from games.events.formats.match import Match
from games.events.models.deals import Board
from games.events.models.events import Event
from games.events.selectors.membership import event_for
from games.events.selectors.standings import standings_of, week_began
from games.play.models.tables import Table
from games.play.personas import bot_persona, persona_of
from games.play.selectors.tables import waiting_table_ids

MOST_TABLES = 1000
MOST_RANKED = 200


def view_of(event_id: UUID | str, player: User) -> EventView:
    return make_view(event_for(event_id, player), player)


def invitation_of(event: Event) -> EventInvitation:
    event_format = format_of(event)
    host_id = event_format.host_id()
    host = User.objects.filter(pk=host_id, is_active=True).first() if host_id else None
    return EventInvitation(
        id=event.id,
        format=str(event.format),
        game=event.game,
        title=event.title,
        description=event.description,
        rules=event.rules,
        invite=event.invite,
        status=str(event.status),
        closed=event.closed,
        has_room=not event.is_over and event_format.has_room(),
        entrants=event.entrants.filter(left=False).count(),
        host=host.pk if host else None,
        host_name=host.name if host else None,
        hands=event.hand_count,
        turn_seconds=None if event.format == Event.Format.DUPLICATE else event.turn_seconds,
        bot_level=event.bot_level,
        earns_points=event.earns_points,
        ongoing=event.ongoing,
        closes_at=event.closes_at,
        day=event.day,
        rounds=event.round_count,
        starts_at=event.starts_at,
        round_seconds=event.round_seconds,
        commitment=event.commitment,
        seats=_seats(event_format) if isinstance(event_format, Match) else [],
    )


def make_view(event: Event, player: User | None) -> EventView:
    """For someone who may see the event. With None, a spectator's or an admin's, which has no invitation."""
    event_format = format_of(event)
    me = event.entrants.filter(player=player).first() if player else None
    mine = Board.objects.filter(placements__entrant=me).exclude(table=None) if me else Board.objects.none()
    tables = list(mine.order_by("-deal__number").values_list("table", flat=True)[:MOST_TABLES])[::-1]
    waiting = set(waiting_table_ids(player)) if player and tables else set()
    latest = event_format.latest_round() if isinstance(event_format, League) else None
    announcements = event.announcements.select_related("author").order_by("-id")
    return EventView(
        **vars(replace(invitation_of(event), invite=event.invite if player else "")),
        version=event.version,
        created_at=event.created_at,
        started_at=event.started_at,
        finished_at=event.finished_at,
        restored_at=event.restored_at,
        secret=event.secret if event.status == Event.Status.FINISHED else None,
        halt=_halt(event_format),
        round=latest.number if latest else None,
        round_deadline=latest.deadline if latest and not latest.ended_at and not event.paused_at else None,
        next_round_at=event_format.plans_at() if latest and latest.ended_at else None,
        me=MyEntry(me.seat, me.away and not me.left, me.left, me.completed) if me else None,
        tables=tables,
        waiting=[table_id for table_id in tables if table_id in waiting],
        standings=_best_and_mine(standings_of(event), player),
        week=standings_of(event, week_began()) if event.ongoing else None,
        announcements=[EventAnnouncement(made.pk, made.author.name, made.text, made.made_at) for made in announcements],
    )


def _best_and_mine(standings: list[EventStanding], player: User | None) -> list[EventStanding]:
    people, programs = ([row for row in standings if row.program is apart] for apart in (False, True))
    shown = {row.player for row in (*people[:MOST_RANKED], *programs[:MOST_RANKED])} | {player.pk if player else None}
    return [row for row in standings if row.player in shown]


def _halt(event_format: Format) -> str | None:
    event = event_format.event
    if event.paused_at:
        return Table.Halt.PAUSED.value
    in_play = event.status == Event.Status.PLAYING and not event.closed
    return Table.Halt.ASLEEP.value if in_play and isinstance(event_format, Match) and event_format.is_asleep() else None


def _seats(match: Match) -> list[MatchSeat | None]:
    event, seated = match.event, match.seated()
    called = names_of(entrant.player for entrant in seated.values())

    def holder(seat: int) -> MatchSeat | None:
        offered = seat in event.offered_seats
        if entrant := seated.get(seat):
            away = not entrant.is_present and not entrant.left
            who = persona_of(entrant.player, called[entrant.player_id])
            return MatchSeat(**vars(who), away=away, left=entrant.left, offered=offered)
        if event.started_at is None and seat < event.engine.seats - event.bots:
            return None
        return MatchSeat(**vars(bot_persona(event.bot_level, seat)), away=False, left=False, offered=offered)

    return [holder(seat) for seat in range(event.engine.seats)]
