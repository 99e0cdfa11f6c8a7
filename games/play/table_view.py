"""What one person may see of a table. Pages and notices read it, the API sends it, and the schema follows from it."""

from dataclasses import dataclass, fields
from datetime import datetime
from typing import Annotated, Any
from uuid import UUID

from games.bots import LEVELS
from games.engine import GAMES
from games.engine.moves import Move, SeatMove
from games.engine.views import SeatView
from games.play.counting import NoPoints
from games.play.models.tables import Table
from games.texts.bots import bot_label


class Doc(dict[str, Any]):
    """What the schema says of a field beyond its type, as the arguments of a serializer's field."""


class Sendable:
    def as_json(self) -> dict[str, Any]:
        return {name: _json(value) for name, value in vars(self).items() if name != "seat_view"}


def _json(value: object) -> object:
    if isinstance(value, Sendable | Move | SeatMove):
        return value.as_json()
    if isinstance(value, list):
        return [_json(item) for item in value]
    return str(value) if isinstance(value, UUID) else value


@dataclass(frozen=True)
class Persona(Sendable):
    """A person or a bot, as others see them."""

    name: Annotated[str, Doc(help_text="With the player's number after it, if another here has the same name.")]
    player: Annotated[int | None, Doc(help_text="Null for a bot.")]
    face: Annotated[str | None, Doc(help_text="Drawn at `/static/img/faces/FACE.svg`. Null if none was chosen.")]
    bot_level: Annotated[str | None, Doc(choices=LEVELS)]

    @property
    def label(self) -> str:
        """For plain text, where no face or tag says that it is a bot."""
        return bot_label(self.name, self.bot_level) if self.bot_level else self.name


@dataclass(frozen=True)
class SeatHolder(Persona):
    bot: bool
    total: Annotated[int, Doc(help_text="Of the seat, whoever held it.")]
    since_hand: Annotated[int, Doc(help_text="The first hand that this holder was dealt.")]
    own_total: Annotated[int, Doc(help_text="Of the hands from `since_hand` on.")]
    program: bool
    minded: Annotated[bool, Doc(help_text="A bot moves for this person.")]
    left: bool
    offered: bool
    successor: Annotated[str | None, Doc(help_text="Who takes the seat over at the next deal.")]
    wants_stop: bool
    holiday_until: Annotated[datetime | None, Doc(help_text="Until when a holiday stops their clock at this table.")]


@dataclass(frozen=True)
class PlayToBeat(Sendable):
    seat: int
    cards: list[str]


@dataclass(frozen=True)
class HandView(Sendable):
    number: int
    turn: Annotated[int, Doc(help_text="What a move must name.")]
    waiting: list[int]
    due_at: datetime | None
    leader: int | None
    cards: list[str]
    counts: list[int]
    shown: list[list[str]]
    sides: Annotated[list[str | None], Doc(help_text="Each seat's team, where I can be sure of it.")]
    sealed: Annotated[bool, Doc(help_text="Whether the reveal is still being answered.")]
    moves: list[SeatMove]
    to_beat: PlayToBeat | None
    legal_moves: list[Move]
    timeouts: Annotated[list[int], Doc(help_text="The places in `moves` of those made by a timeout.")]
    by_my_orders: Annotated[list[int], Doc(help_text="The places in `moves` of those that my orders made.")]
    copied: Annotated[int, Doc(help_text="How many of `moves` a retry began with.")]
    order_pending: Annotated[bool, Doc(help_text="Whether my orders will answer this turn.")]


@dataclass(frozen=True)
class Rematch(Sendable):
    id: UUID
    invite: Annotated[str, Doc(help_text="Empty if its host has freed my seat.")]


@dataclass(frozen=True)
class RetryOf(Sendable):
    table: UUID
    hand: int
    index: Annotated[int, Doc(help_text="Of the move in that hand's record that is made anew.")]
    scores: Annotated[list[int], Doc(help_text="How that hand ended.")]


@dataclass(frozen=True)
class Invitation(Sendable):
    id: UUID
    invite: str
    game: Annotated[str, Doc(choices=list(GAMES))]
    rules: dict[str, Any]
    hands: int
    turn_seconds: int
    practice: bool
    counts_for_points: Annotated[
        bool | None,
        Doc(help_text="Whether the hand in play does, or the first if people take the free seats. Null once finished."),
    ]
    why_no_points: Annotated[str | None, Doc(choices=NoPoints.values)]
    status: Annotated[str, Doc(choices=Table.Status.choices)]
    commitment: Annotated[str, Doc(help_text="To the secret that every deal of this table comes from.")]
    seats: list[SeatHolder | None]
    kept_for: Annotated[list[str | None], Doc(help_text="By seat: for whom a rematch keeps it empty.")]
    host: Annotated[int | None, Doc(help_text="The seat of whoever acts as host.")]

    @property
    def no_points(self) -> NoPoints | None:
        return NoPoints(self.why_no_points) if self.why_no_points else None

    @property
    def host_holder(self) -> SeatHolder | None:
        return None if self.host is None else self.seats[self.host]

    @property
    def places(self) -> list[tuple[SeatHolder | None, str | None]]:
        return list(zip(self.seats, self.kept_for, strict=True))

    @property
    def free_seats(self) -> int:
        return self.places.count((None, None))

    @property
    def holders(self) -> list[SeatHolder]:
        """Of the seats that are taken. From the first deal on that is all of them, so it is indexed by seat."""
        return [holder for holder in self.seats if holder]


@dataclass(frozen=True)
class TableView(Invitation):
    event: Annotated[UUID | None, Doc(help_text="The event of which this is one hand.")]
    retry_of: Annotated[RetryOf | None, Doc(help_text="The ended hand that this table plays on from.")]
    timed: Annotated[bool, Doc(help_text="False in a duplicate or a retry, where `turn_seconds` means nothing.")]
    closed: Annotated[bool, Doc(help_text="The hand is being played out without its people.")]
    embargoed: Annotated[bool, Doc(help_text="Someone may still play this deal, so it cannot be shared.")]
    chat_room: Annotated[UUID | None, Doc(help_text="Tables with the same one share a chat. Null if I am not in it.")]
    bot_level: Annotated[str, Doc(choices=LEVELS)]
    public: bool
    chat_allowed: bool
    tracker_allowed: bool
    halt: Annotated[str | None, Doc(help_text="Why no clock is running.", choices=Table.Halt.choices)]
    ending: Annotated[str | None, Doc(help_text="Why the table finished.", choices=Table.Ending.choices)]
    rematch: Rematch | None
    version: int
    created_at: datetime
    changed_at: datetime
    restored_at: Annotated[datetime | None, Doc(help_text="When a backup was restored, until the next deal.")]
    randomness: Annotated[list[str], Doc(help_text="What I have added to the deals.")]
    seat: int | None
    joins_next_hand: bool
    promised_seat: Annotated[int | None, Doc(help_text="The seat that is kept for me, or was when the table ended.")]
    results: list[list[int]]
    hand: HandView | None
    seat_view: SeatView | None
    """`hand` in the engine's terms. It is not sent."""

    @property
    def dealt_hand(self) -> HandView:
        assert self.hand is not None, "No hand has been dealt."
        return self.hand

    @property
    def my_seat(self) -> SeatHolder | None:
        return None if self.seat is None else self.seats[self.seat]

    @property
    def is_solo(self) -> bool:
        """Every other seat is a bot's, and no person is on their way to one."""
        others = [seat for index, seat in enumerate(self.seats) if index != self.seat]
        return all(seat and seat.bot and not (seat.offered or seat.successor) for seat in others)

    @property
    def reason(self) -> str:
        """Why the table has halted or ended."""
        halt, ending = self.halt, self.ending
        return str(Table.Ending(ending).label if ending else Table.Halt(halt).label if halt else "")

    @property
    def invitation(self) -> Invitation:
        return Invitation(**{shared.name: getattr(self, shared.name) for shared in fields(Invitation)})
