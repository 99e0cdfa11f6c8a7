"""A league's round, table by table. It is the same for everyone, and so fit for a spectator or a projector."""

from collections import defaultdict

from django.shortcuts import get_object_or_404

from accounts.players import names_of
from games.events.event_view import RoundHand, RoundSeat, RoundTable, RoundView
from games.events.models.deals import Board, Deal, Placement
from games.events.models.events import Event
from games.events.selectors.hands import value_of
from games.events.selectors.standings import tidy
from games.play.personas import bot_persona, persona_of

BLANK = RoundHand(None, None, None)


def round_view(event: Event, number: int, only_table: int | None = None) -> RoundView:
    found = get_object_or_404(event.rounds.all(), number=number)
    deals = list(found.deals.order_by("number"))
    groups: dict[int, dict[int, Board]] = defaultdict(dict)
    chosen = Board.objects.filter(deal__round=found, **({} if only_table is None else {"group": only_table}))
    for board in chosen.select_related("table").order_by("group"):
        groups[board.group][board.deal_id] = board
    placements = Placement.objects.filter(board__in=chosen).select_related("entrant__player")
    held = {(placement.board_id, placement.seat): placement for placement in placements}
    called = names_of(placement.entrant.player for placement in held.values())

    def hand(deal: Deal, board: Board | None, seat: int) -> RoundHand:
        if deal.embargoed or board is None or board.scores is None:
            return BLANK
        if placement := held.get((board.pk, seat)):
            return RoundHand(board.scores[seat], value_of(placement), placement.cap or None)
        return RoundHand(board.scores[seat], None, None)

    def holder(boards: dict[int, Board], seat: int) -> RoundSeat:
        hands = [hand(deal, boards.get(deal.pk), seat) for deal in deals]
        placement = held.get((next(iter(boards.values())).pk, seat))
        if placement is None:
            return RoundSeat(**vars(bot_persona(event.bot_level, seat)), hands=hands, total=None)
        who = persona_of(placement.entrant.player, called[placement.entrant.player_id])
        return RoundSeat(**vars(who), hands=hands, total=tidy(sum(one.value or 0 for one in hands)))

    tables = [
        RoundTable(
            number=group,
            seats=[holder(boards, seat) for seat in range(event.engine.seats)],
            tables=[boards[deal.pk].table_id if deal.pk in boards else None for deal in deals],
            hands_ended=sum(board.stage == Board.Stage.SETTLED for board in boards.values()),
        )
        for group, boards in groups.items()
    ]
    numbers = [deal.number for deal in deals]
    return RoundView(number, found.opened_at, found.deadline, found.overdue, found.ended_at, numbers, tables)
