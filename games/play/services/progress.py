"""How a table goes on: a move is appended, a turn begins, a hand is scored, the next is dealt.

Each function changes a state that `lock_table` has locked.
"""

import random

from django.utils import timezone

from games.engine import dealing
from games.engine.cards import names
from games.engine.moves import Move
from games.engine.standing_orders import LONGEST_ORDER_DELAY, NO_ORDERS
from games.play import signals
from games.play.models.hands import Hand, LoggedMove
from games.play.models.seats import Seat, Tenure
from games.play.models.tables import Table
from games.play.selectors.retries import moves_to_copy
from games.play.services import clocks
from games.play.state import LiveHand, TableState

_chance = random.SystemRandom()


def start(state: TableState) -> None:
    state.table.status = Table.Status.PLAYING
    clocks.run(state)
    _record_tenures(state.seats, from_hand=1)
    if earlier := state.table.retry_of:
        _deal_again(state, earlier)
    else:
        _deal(state, number=1, first_out=None)


def start_if_full(state: TableState) -> None:
    if state.table.status == Table.Status.OPEN and not any(seat.is_empty for seat in state.seats):
        start(state)


def append_move(state: TableState, seat: Seat, move: Move, source: LoggedMove.Source) -> None:
    """Writes every move, whoever or whatever makes it. Raises IllegalMove."""
    _log(state, seat.index, move, source)
    clocks.stop_clock(seat)
    if source in (LoggedMove.Source.PLAYER, LoggedMove.Source.ORDER):
        # Were an order to count differently, the moment when a bot steps in would tell others of it.
        seat.timeouts = 0
    if not state.hand.state.sealed:
        _go_on(state)


def finish(state: TableState, ending: Table.Ending) -> None:
    table = state.table
    table.status, table.ending = Table.Status.FINISHED, ending
    table.halt, table.halted_at = "", None
    for seat in state.seats:
        clocks.stop_clock(seat)
        seat.offered, seat.stored_orders = False, None
    signals.table_finished.send(Table, state=state)


def _log(state: TableState, seat: int, move: Move, source: LoggedMove.Source) -> None:
    table, hand = state.table, state.hand
    hand.state = hand.state.apply(seat, move)
    LoggedMove.objects.create(
        table=table,
        hand=hand.row,
        index=len(hand.record.moves),
        turn=table.turn,
        seat=seat,
        action=move.action,
        cards=" ".join(names(move.cards)),
        source=source,
    )
    hand.record = hand.record.then(seat, move)
    hand.sources.append(source)
    if not hand.state.sealed:
        table.turn += 1


def _go_on(state: TableState) -> None:
    if state.hand.state.waiting:
        _begin_turn(state)
    else:
        _end_hand(state)


def _begin_turn(state: TableState) -> None:
    table, hand = state.table, state.hand
    to_tell = []
    for index in hand.state.waiting:
        seat = state.seats[index]
        clocks.start_clock(seat, table)
        if not seat.is_present or table.closed:
            continue
        orders = seat.orders
        if orders != NO_ORDERS and orders.answer(hand.view(index)):
            delay = _chance.uniform(0, LONGEST_ORDER_DELAY) if table.timed else 0
            seat.order_at = timezone.now() + table.turn_time * delay
        elif table.timed:
            to_tell.append(seat)
    if to_tell:
        signals.turn_began.send(Table, state=state, seats=to_tell)


def _end_hand(state: TableState) -> None:
    table, hand = state.table, state.hand
    hand.row.scores, hand.row.ended_at = list(hand.state.scores or ()), timezone.now()
    hand.row.save(update_fields=["scores", "ended_at"])
    table.results.append(hand.row.scores)
    if ending := _reason_to_finish(state):
        finish(state, ending)
    signals.hand_ended.send(Table, state=state)
    if not ending:
        _change_holders(state, from_hand=hand.row.number + 1)
        if not state.present:
            clocks.halt(table, Table.Halt.ASLEEP)
        _deal(state, hand.row.number + 1, hand.state.first_out)


def _reason_to_finish(state: TableState) -> Table.Ending | None:
    if state.at_last_hand:
        return Table.Ending.PLAYED_OUT
    if not any(seat.successor_id or (seat.player_id and not seat.left) for seat in state.seats):
        return Table.Ending.ABANDONED
    if state.present and all(seat.wants_stop for seat in state.present):
        return Table.Ending.AGREED
    return None


def _change_holders(state: TableState, from_hand: int) -> None:
    changing_hands = [seat for seat in state.seats if seat.successor_id or seat.left]
    for seat in changing_hands:
        if seat.player_id and not seat.left:
            tenure = Tenure.objects.filter(table=state.table, seat=seat.index, from_hand=seat.since_hand)
            tenure.update(replaced_after=from_hand - 1)
        seat.player, seat.successor = seat.successor, None
        seat.bot_level = "" if seat.player else state.table.bot_level
        seat.minded = seat.left = seat.wants_stop = False
        seat.since_hand, seat.timeouts = from_hand, 0
    _record_tenures(changing_hands, from_hand)


def _record_tenures(seats: list[Seat], from_hand: int) -> None:
    Tenure.objects.bulk_create(
        Tenure(table=seat.table, seat=seat.index, from_hand=from_hand, player=seat.player, bot_level=seat.bot_level)
        for seat in seats
    )


def _deal(state: TableState, number: int, first_out: int | None) -> None:
    table, game = state.table, state.table.engine
    randomness = table.randomness_of_hand(number)
    seed = dealing.seed_of(table.secret_of_hand(number), [added["value"] for added in randomness])
    first_seat = dealing.random_seat(game, seed) if first_out is None else first_out
    _put_in_play(
        state,
        number=number,
        leader=first_out if game.winner_leads else None,
        deal=[names(held) for held in dealing.deal_from(game, seed, first_seat)],
        first_seat=first_seat,
        randomness=randomness,
    )
    for seat in state.seats:
        seat.stored_orders = None
        seat.offered = seat.offered and not state.at_last_hand
    _go_on(state)


def _deal_again(state: TableState, earlier: Hand) -> None:
    _put_in_play(state, number=1, **{field: getattr(earlier, field) for field in Hand.DEAL_FIELDS})
    for seat, move in moves_to_copy(earlier, state.table.retry_index):
        _log(state, seat, move, LoggedMove.Source.COPIED)
    _go_on(state)


def _put_in_play(state: TableState, **fields: object) -> None:
    table = state.table
    table.hand = row = Hand.objects.create(table=table, rules=table.rules, **fields)
    record = row.record(table.engine)
    state.latest_hand = LiveHand(row, record, record.replay(), [])
