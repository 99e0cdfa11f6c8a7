"""Makes a person's view of a table. The API, pages, notices and the admin all start from here."""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime
from uuid import UUID

from accounts.models import User
from accounts.players import names_of
from games.engine.cards import names
from games.engine.views import SeatView
from games.play.counting import why_no_points
from games.play.models.hands import LoggedMove
from games.play.models.seats import Seat
from games.play.models.tables import Table
from games.play.personas import bot_persona, persona_of
from games.play.selectors.access import EVERYTHING, Access, TableRole, access_of, role_in
from games.play.selectors.holidays import holiday_end
from games.play.selectors.states import read_state, read_states
from games.play.state import TableState
from games.play.table_view import HandView, PlayToBeat, Rematch, RetryOf, SeatHolder, TableView


def view_of(table_id: UUID | str, player: User) -> TableView:
    state = read_state(table_id)
    return make_view(state, player, access_of(role_in(state, player), state.table))


def view_as(table_id: UUID | str, role: TableRole) -> TableView:
    """For a spectator or an admin. Whether the viewer is one is for the caller to know."""
    state = read_state(table_id)
    return make_view(state, None, access_of(role, state.table))


def views_of(table_ids: Collection[UUID | str], player: User | None) -> list[TableView]:
    """The caller has checked that the player may see them. A stranger's table gives an onlooker's view."""
    return [make_view(state, player) for state in read_states(table_ids)]


def onlooker_view(table_id: UUID | str) -> TableView:
    """For someone who holds the table's invitation."""
    return make_view(read_state(table_id), None)


def make_view(state: TableState, player: User | None, access: Access = EVERYTHING) -> TableView:
    table = state.table
    mine = state.seat_of(player.id) if player else None
    hand, results = (_seat_view(state, mine), table.results) if Access.PLAY in access else (None, [])
    in_company = Access.COMPANY in access
    host, in_play = state.host_seat, table.status == Table.Status.PLAYING
    promised = state.seat_promised_to(player.id) if player else None
    bots = [bot_persona(seat.bot_level, seat.index).name for seat in state.seats if seat.bot_level]
    called = names_of((person for seat in state.seats for person in (seat.player, seat.successor)), beside=bots)
    is_over = table.status == Table.Status.FINISHED
    no_points = None if is_over else why_no_points(table, len(bots), state.points_policy)
    return TableView(
        id=table.id,
        game=table.game,
        rules=table.rules,
        hands=table.hand_count,
        turn_seconds=table.turn_seconds,
        bot_level=table.bot_level,
        practice=table.practice,
        counts_for_points=None if is_over else no_points is None,
        why_no_points=no_points.value if no_points else None,
        public=table.public,
        chat_allowed=table.chat_allowed,
        tracker_allowed=table.tracker_allowed,
        invite=table.invite if in_company and not (table.event_id or table.retry_of_id) else "",
        event=table.event_id,
        retry_of=_retry_of(table) if Access.RECORDS in access else None,
        timed=table.timed,
        closed=table.closed,
        embargoed=table.embargoed,
        chat_room=(table.chat_table_id or table.id) if in_company else None,
        status=str(table.status),
        halt=str(table.halt) or None,
        ending=str(table.ending) or None,
        rematch=_rematch(table.rematch, player) if table.rematch and in_company else None,
        version=table.version,
        created_at=table.created_at,
        changed_at=table.changed_at,
        restored_at=_restored_at(state),
        commitment=table.commitment,
        randomness=[added["value"] for added in table.randomness if player and added["player"] == player.id],
        seat=mine.index if mine else None,
        joins_next_hand=bool(in_play and promised),
        promised_seat=promised.index if promised else None,
        host=host.index if host else None,
        seats=[None if seat.is_empty else _holder(seat, table, results, called) for seat in state.seats],
        kept_for=[_successor(seat, table, called) if seat.is_empty else None for seat in state.seats],
        results=results,
        hand=_hand_view(state, hand, mine) if hand else None,
        seat_view=hand,
    )


def _rematch(again: Table, player: User | None) -> Rematch:
    return Rematch(again.id, "" if player and again.has_turned_away(player.id) else again.invite)


def _retry_of(table: Table) -> RetryOf | None:
    earlier = table.retry_of
    return RetryOf(earlier.table_id, earlier.number, table.retry_index, earlier.scores or []) if earlier else None


def _restored_at(state: TableState) -> datetime | None:
    at, hand = state.table.restored_at, state.latest_hand
    return None if at and hand and hand.row.dealt_at > at else at


def _seat_view(state: TableState, mine: Seat | None) -> SeatView | None:
    if state.latest_hand is None:
        return None
    view = state.hand.view(mine.index if mine else None)
    if state.table.status == Table.Status.FINISHED:
        return replace(view, waiting=(), legal_moves=())
    return replace(view, legal_moves=()) if state.table.closed else view


def _successor(seat: Seat, table: Table, called: dict[int, str]) -> str | None:
    return called[seat.successor_id] if seat.successor_id and table.status != Table.Status.FINISHED else None


def _holder(seat: Seat, table: Table, results: list[list[int]], called: dict[int, str]) -> SeatHolder:
    scores = [of_hand[seat.index] for of_hand in results]
    holidays_count = table.has_overnight_clock and table.status != Table.Status.FINISHED and seat.is_present
    who = persona_of(seat.player, called[seat.player.pk]) if seat.player else bot_persona(seat.bot_level, seat.index)
    return SeatHolder(
        **vars(who),
        bot=seat.player is None,
        total=sum(scores),
        since_hand=seat.since_hand,
        own_total=sum(scores[seat.since_hand - 1 :]),
        program=bool(seat.player and seat.player.is_program),
        minded=seat.minded,
        left=seat.left,
        offered=seat.offered,
        successor=_successor(seat, table, called),
        wants_stop=seat.wants_stop,
        holiday_until=holiday_end(seat.player) if seat.player and holidays_count else None,
    )


def _hand_view(state: TableState, view: SeatView, mine: Seat | None) -> HandView:
    made = list(enumerate(zip(view.moves, state.hand.sources, strict=False)))
    return HandView(
        number=state.hand.row.number,
        turn=state.table.turn,
        due_at=_due_at(state, mine),
        leader=view.leader,
        waiting=list(view.waiting),
        cards=names(view.cards),
        counts=list(view.counts),
        shown=[names(cards) for cards in view.shown],
        sides=list(view.sides),
        sealed=view.sealed,
        moves=list(view.moves),
        to_beat=_to_beat(view),
        legal_moves=list(view.legal_moves),
        timeouts=[index for index, (_, source) in made if source == LoggedMove.Source.TIMEOUT],
        by_my_orders=[
            index for index, (move, source) in made if source == LoggedMove.Source.ORDER and move.seat == view.seat
        ],
        copied=state.hand.sources.count(LoggedMove.Source.COPIED),
        order_pending=bool(mine and mine.order_at),
    )


def _to_beat(view: SeatView) -> PlayToBeat | None:
    if view.to_beat is None or view.to_beat_seat is None:
        return None
    return PlayToBeat(view.to_beat_seat, names(view.to_beat.cards))


def _due_at(state: TableState, mine: Seat | None) -> datetime | None:
    if state.table.halt:
        return None
    if mine and mine.due_at:
        return mine.due_at
    return min((seat.due_at for seat in state.seats if seat.due_at), default=None)
