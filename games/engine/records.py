"""The record of a hand: its deal and its moves, from which all else follows."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Self, TypeVar

from games.engine import GAMES
from games.engine.cards import SECOND_COPY, Cards, names, read_cards
from games.engine.errors import Malformed, quoted
from games.engine.game import Deal, Game, Rules, State
from games.engine.moves import Action, Move, SeatMove, play

FORMAT = 1

T = TypeVar("T")


@dataclass(frozen=True)
class Record:
    game: Game
    rules: Rules
    deal: Deal
    leader: int | None = None
    moves: tuple[SeatMove, ...] = ()

    def states(self) -> Iterator[State]:
        """The opening state, then the state after each move. Raises IllegalMove on reaching one."""
        state = self.game.start(self.rules, self.deal, self.leader)
        yield state
        for seat, move in self.moves:
            state = state.apply(seat, move)
            yield state

    def replay(self) -> State:
        *_, state = self.states()
        return state

    def choices_of(self, seat: int) -> list[int]:
        """The indexes of the seat's moves at which it had more than one."""
        turns = enumerate(zip(self.states(), self.moves, strict=False))
        return [index for index, (state, made) in turns if made.seat == seat and len(state.legal_moves(seat)) > 1]

    def then(self, seat: int, move: Move) -> Self:
        return replace(self, moves=(*self.moves, SeatMove(seat, move)))

    def as_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "game": self.game.name,
            "rules": dict(self.rules),
            "leader": self.leader,
            "deal": [names(held) for held in self.deal],
            "moves": [move.as_json() for move in self.moves],
        }


def read_record(data: object) -> Record:
    """A record from parsed JSON. Keys that it doesn't know are ignored. Raises Malformed."""
    if not isinstance(data, dict):
        raise Malformed(f"a record must be a JSON object, not {quoted(data)}")
    for key in ("format", "game", "deal"):
        if key not in data:
            raise Malformed(f'the record has no "{key}"')
    if type(data["format"]) is not int or data["format"] != FORMAT:
        raise Malformed(f"unknown format {quoted(data['format'])}: this version reads format {FORMAT}")
    game = GAMES.get(data["game"]) if isinstance(data["game"], str) else None
    if game is None:
        raise Malformed(f"unknown game {quoted(data['game'])}: the games are {', '.join(GAMES)}")
    rules, leader = data.get("rules"), data.get("leader")
    return Record(
        game=game,
        rules=game.read_rules({} if rules is None else rules),
        deal=_read_deal(game, data["deal"]),
        leader=None if leader is None else _read_seat(game, leader, "leader"),
        moves=_read_each(data.get("moves", []), "moves", lambda item: _read_move(game, item)),
    )


def _read_each(items: object, key: str, read: Callable[[object], T]) -> tuple[T, ...]:
    if not isinstance(items, list):
        raise Malformed(f"{key} must be a list, not {quoted(items)}")
    found = []
    for index, item in enumerate(items):
        try:
            found.append(read(item))
        except Malformed as error:
            raise Malformed(f"{key}[{index}]: {error}") from None
    return tuple(found)


def _read_seat(game: Game, seat: object, key: str) -> int:
    if type(seat) is not int or not 0 <= seat < game.seats:
        raise Malformed(f"{key} {quoted(seat)} is out of range: seats are 0 to {game.seats - 1}")
    return seat


def _read_deal(game: Game, hands: object) -> Deal:
    deal = _read_each(hands, "deal", read_cards)
    if len(deal) != game.seats:
        raise Malformed(f"the deal has {len(deal)} hands, and {game.name} needs {game.seats}")
    share = game.deck.bit_count() // game.seats
    dealt: Cards = 0
    for seat, held in enumerate(deal):
        if held & SECOND_COPY:
            raise Malformed(f"the deal gives seat {seat} the same card twice")
        if foreign := held & ~game.deck:
            raise Malformed(f"the deal has {' '.join(names(foreign))}, which the deck of {game.name} does not")
        if doubled := held & dealt:
            raise Malformed(f"the deal has {' '.join(names(doubled))} twice")
        if held.bit_count() != share:
            raise Malformed(f"the deal gives seat {seat} {held.bit_count()} cards, not {share}")
        dealt |= held
    return deal


def _read_move(game: Game, data: object) -> SeatMove:
    if not isinstance(data, dict):
        raise Malformed(f"a move must be an object, not {quoted(data)}")
    seat = _read_seat(game, data.get("seat"), "seat")
    if data.get("action") not in list(Action):
        raise Malformed(f"unknown action {quoted(data.get('action'))}: the actions are {', '.join(Action)}")
    action = Action(data["action"])
    cards = 0 if data.get("cards") is None else read_cards(data["cards"])
    return SeatMove(seat, play(cards) if action is Action.PLAY else Move(action))
