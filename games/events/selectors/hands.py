"""An entrant's own hands, and how others played the same cards."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.players import names_of
from config.refusals import Refused
from games.engine.moves import SeatMove
from games.events.event_view import DealComparison, DealLine, MyHand
from games.events.formats import duplicate
from games.events.models.deals import Deal, Placement
from games.events.models.events import Event
from games.events.selectors.standings import tidy
from games.play.models.hands import LoggedMove, read_move
from games.play.models.tables import Table
from games.play.personas import bot_persona, persona_of
from games.play.selectors.hands import parting
from games.play.selectors.tables import waiting_table_ids
from games.play.selectors.views import views_of

MOST_ENDED = 100
MOST_COMPARED = 200


class _Ended(NamedTuple):
    """A board that was scored, with one seat's score."""

    pk: int
    group: int
    table_id: UUID
    hand_id: int
    score: int


def hands_of(event: Event, player: User) -> list[MyHand]:
    """Every hand of mine that is in play, and the latest that have ended, in the order of their deals."""
    mine = Placement.objects.filter(entrant__event=event, entrant__player=player)
    mine = mine.select_related("board__table", "board__deal__round").order_by("-board__deal__number")
    in_play = list(mine.filter(board__table__status=Table.Status.PLAYING))
    ended = list(mine.filter(board__table__status=Table.Status.FINISHED)[:MOST_ENDED])
    views = {view.id: view for view in views_of([p.board.table_id for p in in_play if p.board.table_id], player)}
    waiting = set(waiting_table_ids(player))
    # A hand may end between the two queries.
    by_deal = {placement.board.deal.number: placement for placement in in_play + ended}
    return [
        MyHand(
            deal=number,
            round=board.deal.round.number if board.deal.round else None,
            table=board.table_id,
            seat=placement.seat,
            my_turn=board.table_id in waiting,
            score=placement.score,
            value=value_of(placement),
            cap=placement.cap or None,
            embargoed=board.deal.embargoed,
            view=None if placement.score is not None else views.get(board.table_id),
        )
        for number, placement in sorted(by_deal.items())
        if (board := placement.board).table_id
    ]


def value_of(placement: Placement) -> float | None:
    return None if placement.value is None else tidy(placement.value)


def comparison(event: Event, number: int, player: User, seat: int | None = None) -> DealComparison:
    """For a member of the event: everyone who held one seat's cards, by default mine."""
    deal = get_object_or_404(event.deals.all(), number=number)
    placements = Placement.objects.filter(board__deal=deal).select_related("entrant__player")
    own = placements.filter(entrant__player=player, board__table__status=Table.Status.FINISHED).first()
    if deal.embargoed and own is None:
        raise Refused("embargoed", _("Someone may still play this deal, so it is secret for now."))
    seat = (own.seat if own else duplicate.SEAT) if seat is None else seat
    if seat not in range(event.engine.seats):
        raise Http404

    ended = _ended(deal, seat)
    mine = next((board for board in ended if own and board.pk == own.board_id), None)
    is_duplicate = event.format == Event.Format.DUPLICATE
    par = next((board for board in ended if is_duplicate and board.group == duplicate.PAR), None)
    at_seat = placements.filter(seat=seat)
    gone = at_seat.filter(Q(entrant__removed=True) | Q(entrant__player__is_active=False))
    unlisted = set(gone.values_list("board", flat=True))
    others = [board for board in ended if board not in (mine, par) and board.pk not in unlisted]
    shown = [board for board in (mine, par, *others[:MOST_COMPARED]) if board]
    people = {held.board_id: held for held in at_seat.filter(board__in=[board.pk for board in shown])}
    logs = _logs([board.hand_id for board in shown]) if mine else {}
    called = names_of(placement.entrant.player for placement in people.values())

    def line(board: _Ended) -> DealLine:
        held = people.get(board.pk)
        person = held.entrant.player if held else None
        return DealLine(
            **vars(persona_of(person, called[person.pk]) if person else bot_persona(event.bot_level, seat)),
            table=board.table_id,
            program=bool(person and person.is_program),
            score=board.score,
            value=value_of(held) if held else None,
            cap=(held.cap or None) if held else None,
            parts_at=parting(logs[mine.hand_id], logs[board.hand_id]) if mine else None,
        )

    listed = [line(board) for board in others[:MOST_COMPARED]]
    return DealComparison(
        number, seat, deal.embargoed, line(mine) if mine else None, line(par) if par else None, listed, len(others)
    )


def _ended(deal: Deal, seat: int) -> list[_Ended]:
    """Best first. Bare rows, since a daily deal has any number of them."""
    opened = Table.objects.filter(board__deal=deal).order_by("board")
    rows = opened.values_list("board", "board__group", "id", "hand", "results")
    ended = [_Ended(pk, group, table, hand, results[0][seat]) for pk, group, table, hand, results in rows if results]
    return sorted(ended, key=lambda board: -board.score)


def _logs(hand_ids: Collection[int]) -> dict[int, list[SeatMove]]:
    logs: dict[int, list[SeatMove]] = defaultdict(list)
    moves = LoggedMove.objects.filter(hand__in=hand_ids).order_by("hand", "index")
    for hand_id, seat, action, cards in moves.values_list("hand", "seat", "action", "cards"):
        logs[hand_id].append(read_move(seat, action, cards))
    return logs
