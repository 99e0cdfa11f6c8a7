"""How a table goes on: a move is appended, a turn begins, a hand is scored, the next is dealt.

Each function changes a sitting that `changing` has locked.
"""

import random

from django.utils import timezone

from games.engine import dealing
from games.engine.cards import names
from games.engine.moves import Move as EngineMove
from games.engine.standing_orders import NO_ORDERS
from games.models import rows
from games.models.hands import Hand, Move
from games.models.seats import Seat, Tenure
from games.models.sitting import LiveHand, Sitting
from games.models.tables import Table
from games.services import clocks, outbox, points

LONGEST_ORDER_DELAY = 0.01
"""As a share of the turn clock."""

_chance = random.SystemRandom()


def start(sitting: Sitting) -> None:
    sitting.table.status = Table.Status.PLAYING
    clocks.run(sitting)
    _record_tenures(sitting.seats, from_hand=1)
    _deal(sitting, number=1, first_out=None)


def append_move(sitting: Sitting, seat: Seat, move: EngineMove, source: Move.Source) -> None:
    """Writes every move, whoever or whatever makes it. Raises IllegalMove."""
    table, hand = sitting.table, sitting.hand
    hand.state = hand.state.apply(seat.index, move)
    logged = Move(
        table=table,
        hand=hand.row,
        index=len(hand.record.moves),
        turn=table.turn,
        seat=seat.index,
        action=move.action,
        cards=" ".join(names(move.cards)),
        source=source,
    )
    rows.insert(logged)
    hand.record = hand.record.then(seat.index, move)
    hand.sources.append(source)
    clocks.stop_clock(seat)
    if source in (Move.Source.PLAYER, Move.Source.ORDER):
        # Were an order to count differently, the moment when a bot steps in would tell others of it.
        seat.timeouts = 0
    if not hand.state.sealed:
        table.turn += 1
        _go_on(sitting)


def finish(sitting: Sitting, ending: Table.Ending) -> None:
    table = sitting.table
    table.status, table.ending = Table.Status.FINISHED, ending
    table.halt, table.halted_at = "", None
    for seat in sitting.seats:
        clocks.stop_clock(seat)
        seat.offered, seat.stored_orders = False, None
    outbox.table_ended(table, sitting.seats)


def _go_on(sitting: Sitting) -> None:
    if sitting.hand.state.waiting:
        _begin_turn(sitting)
    else:
        _end_hand(sitting)


def _begin_turn(sitting: Sitting) -> None:
    table, hand = sitting.table, sitting.hand
    to_tell = []
    for index in hand.state.waiting:
        seat = sitting.seats[index]
        clocks.start_clock(seat, table)
        if not seat.is_present:
            continue
        orders = seat.orders
        if orders != NO_ORDERS and orders.answer(hand.view(index)):
            seat.order_at = timezone.now() + table.turn_time * _chance.uniform(0, LONGEST_ORDER_DELAY)
        else:
            to_tell.append(seat)
    if to_tell:
        outbox.turn_began(table, to_tell)


def _end_hand(sitting: Sitting) -> None:
    table, hand = sitting.table, sitting.hand
    hand.row.scores, hand.row.ended_at = list(hand.state.scores or ()), timezone.now()
    hand.row.save(update_fields=["scores", "ended_at"])
    table.results = [*table.results, hand.row.scores]
    points.record_hand(hand.row, hand.state, [seat.player_id for seat in sitting.seats])
    if ending := _reason_to_finish(sitting):
        finish(sitting, ending)
    outbox.hand_ended(table, hand.row, sitting.seats)
    if not ending:
        _change_holders(sitting, from_hand=hand.row.number + 1)
        if not sitting.present:
            clocks.halt(table, Table.Halt.ASLEEP)
        _deal(sitting, hand.row.number + 1, hand.state.first_out)


def _reason_to_finish(sitting: Sitting) -> Table.Ending | None:
    if sitting.hand.row.number == sitting.table.hand_count:
        return Table.Ending.PLAYED_OUT
    if not any(seat.successor_id or (seat.player_id and not seat.left) for seat in sitting.seats):
        return Table.Ending.ABANDONED
    if sitting.present and all(seat.wants_stop for seat in sitting.present):
        return Table.Ending.AGREED
    return None


def _change_holders(sitting: Sitting, from_hand: int) -> None:
    changing_hands = [seat for seat in sitting.seats if seat.successor_id or seat.left]
    for seat in changing_hands:
        seat.player, seat.successor = seat.successor, None
        seat.bot_level = "" if seat.player else sitting.table.bot_level
        seat.minded = seat.left = seat.wants_stop = False
        seat.timeouts = 0
    _record_tenures(changing_hands, from_hand)


def _record_tenures(seats: list[Seat], from_hand: int) -> None:
    Tenure.objects.bulk_create(
        Tenure(table=seat.table, seat=seat.index, from_hand=from_hand, player=seat.player, bot_level=seat.bot_level)
        for seat in seats
    )


def _deal(sitting: Sitting, number: int, first_out: int | None) -> None:
    table, game = sitting.table, sitting.table.engine
    seed = dealing.seed_of(table.secret_of_hand(number), [added["value"] for added in table.randomness])
    first_seat = dealing.random_seat(game, seed) if first_out is None else first_out
    table.hand = row = Hand.objects.create(
        table=table,
        number=number,
        rules=table.rules,
        leader=first_out if game.winner_leads else None,
        deal=[names(held) for held in dealing.deal_from(game, seed, first_seat)],
        first_seat=first_seat,
        randomness=table.randomness,
    )
    record = row.record(game)
    sitting.latest_hand = LiveHand(row, record, record.replay(), [])
    for seat in sitting.seats:
        seat.stored_orders = None
    _go_on(sitting)
