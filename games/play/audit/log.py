"""Replays a table's stored hands, checking each deal, move and score."""

from dataclasses import dataclass, field

from games.engine import dealing
from games.engine.errors import IllegalMove, Malformed
from games.engine.game import State
from games.engine.records import Record, read_record
from games.play.models.hands import Hand, LoggedMove, read_move
from games.play.models.tables import Table
from games.play.selectors.retries import moves_to_copy


class Unreadable(Exception):
    """The hand cannot be replayed to its last move."""


@dataclass
class Replay:
    table: Table
    hands: list[Hand]
    states: dict[int, State] = field(default_factory=dict)
    """The last state of each hand that could be replayed, by its number."""
    turn: int = 1
    faults: list[str] = field(default_factory=list)

    @property
    def is_whole(self) -> bool:
        return list(self.states) == list(range(1, len(self.hands) + 1))


def replay_table(table: Table) -> Replay:
    replay = Replay(table, list(table.hands.order_by("number")))
    moves: dict[int, list[LoggedMove]] = {hand.pk: [] for hand in replay.hands}
    for move in LoggedMove.objects.filter(hand__in=moves).order_by("hand", "index"):
        moves[move.hand_id].append(move)

    if table.retry_of is None and table.secret_of_hand(0) != table.commitment:
        replay.faults.append("its secret does not lead to its commitment")
    if [hand.number for hand in replay.hands] != list(range(1, min(len(replay.hands), table.hand_count) + 1)):
        replay.faults.append(f"its hands are not numbered from 1, without a gap, to at most {table.hand_count}")
    for hand in replay.hands:
        faults: list[str] = []
        try:
            record = _opening(table, hand)
            faults += (
                _retry_faults(table, hand, table.retry_of) if table.retry_of else _deal_faults(replay, hand, record)
            )
            replay.states[hand.number] = state = _play(replay, hand, record, moves[hand.pk], faults)
            faults += _copy_faults(table, moves[hand.pk])
            faults += _score_faults(hand, state, is_last=hand is replay.hands[-1])
        except Unreadable as error:
            faults.append(str(error))
        replay.faults += [f"hand {hand.number}: {fault}" for fault in faults]
    if replay.is_whole and not replay.faults and not _fits_status(replay):
        replay.faults.append(f"its status is {table.status}, which its hands do not bear out")
    return replay


def _fits_status(replay: Replay) -> bool:
    table = replay.table
    in_play = bool(replay.hands) and bool(replay.states[len(replay.hands)].waiting)
    if table.ending == Table.Ending.PLAYED_OUT and (in_play or len(replay.hands) < table.hand_count):
        return False
    return {Table.Status.OPEN.value: not replay.hands, Table.Status.PLAYING.value: in_play}.get(table.status, True)


def _opening(table: Table, hand: Hand) -> Record:
    try:
        return read_record(
            {"format": 1, "game": table.game, "rules": hand.rules, "leader": hand.leader, "deal": hand.deal}
        )
    except Malformed:
        # The engine's own message may name cards.
        raise Unreadable("its deal, leader or rules are malformed") from None


def _deal_faults(replay: Replay, hand: Hand, record: Record) -> list[str]:
    table, game = replay.table, record.game
    faults = []
    if game.with_defaults(hand.rules) != game.with_defaults(table.rules):
        faults.append("its rules are not the table's")
    try:
        seed = dealing.seed_of(table.secret_of_hand(hand.number), [added["value"] for added in hand.randomness])
    except (KeyError, TypeError):
        return [*faults, "its deal's proof is malformed"]
    if dealing.deal_from(game, seed, hand.first_seat) != record.deal:
        faults.append("its deal does not follow from its proof")

    previous = replay.states.get(hand.number - 1)
    if hand.number > 1 and (previous is None or previous.first_out is None):
        return faults
    winner = previous.first_out if previous else None
    if hand.leader != (winner if game.winner_leads else None):
        faults.append("its leader does not follow from the hand before")
    if hand.first_seat != (dealing.random_seat(game, seed) if winner is None else winner):
        faults.append("its deal began at the wrong seat")
    return faults


def _retry_faults(table: Table, hand: Hand, earlier: Hand) -> list[str]:
    """The earlier hand's own audit proves the deal."""
    same = all(getattr(hand, name) == getattr(earlier, name) for name in ("rules", *Hand.DEAL_FIELDS))
    if same and table.commitment == earlier.table.commitment:
        return []
    return ["its deal is not that of the hand which it plays on from"]


def _copy_faults(table: Table, moves: list[LoggedMove]) -> list[str]:
    copied = [(m.index, read_move(m.seat, m.action, m.cards)) for m in moves if m.source == LoggedMove.Source.COPIED]
    try:
        wanted = moves_to_copy(table.retry_of, table.retry_index) if table.retry_of else ()
    except (KeyError, ValueError):
        return ["the hand which it plays on from is malformed"]
    return (
        [] if copied == list(enumerate(wanted)) else ["its copied moves are not those of a hand which it plays on from"]
    )


def _play(replay: Replay, hand: Hand, record: Record, moves: list[LoggedMove], faults: list[str]) -> State:
    if [move.index for move in moves] != list(range(len(moves))):
        faults.append("its moves are not numbered from 0 without a gap")
    if any(move.table_id != hand.table_id for move in moves):
        faults.append("it has a move that is filed under another table")
    if moves and hand.number > 1 and hand.number - 1 not in replay.states:
        replay.turn = moves[0].turn
    state = record.replay()
    misnumbered = []
    for move in moves:
        if move.turn != replay.turn:
            misnumbered.append(f"move {move.index} has turn {move.turn}, and the log gives {replay.turn}")
        state = _apply(state, move, explain=hand.ended_at is not None)
        # The answers of one reveal share a turn.
        replay.turn += not state.sealed
    faults += misnumbered[:1]
    return state


def _apply(state: State, move: LoggedMove, *, explain: bool) -> State:
    try:
        return state.apply(*read_move(move.seat, move.action, move.cards))
    except IllegalMove as error:
        # In a hand in play, a code such as no_red_ten would tell of a card.
        raise Unreadable(f"move {move.index} is illegal" + (f" ({error.code})" if explain else "")) from None
    except (KeyError, ValueError):
        raise Unreadable(f"move {move.index} is malformed") from None


def _score_faults(hand: Hand, state: State, *, is_last: bool) -> list[str]:
    if state.scores is None:
        if hand.scores is not None or hand.ended_at or not is_last:
            return ["it is stored as over, and its moves stop before the end"]
        return []
    if hand.ended_at is None:
        return ["it is stored as in play, and its moves reach the end"]
    if hand.scores != list(state.scores):
        return [f"its scores are {hand.scores}, and the log gives {list(state.scores)}"]
    return []
