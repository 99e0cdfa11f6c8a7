"""What one person may see of an event. Pages read these, the API sends them, and the schema follows from them."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Annotated, Any
from uuid import UUID

from games.bots import LEVELS
from games.engine import GAMES
from games.events.models.deals import Placement
from games.events.models.events import Event
from games.play.models.tables import Table
from games.play.table_view import Doc, Persona, Sendable, TableView

Cap = Annotated[str | None, Doc(help_text="Why the hand is worth at most 0.", choices=Placement.Cap.choices)]


@dataclass(frozen=True)
class EventStanding(Sendable):
    rank: int
    player: int
    name: str
    program: Annotated[bool, Doc(help_text="In a duplicate, programs are ranked apart and listed after people.")]
    hands: int
    score: float
    left: bool
    rounds: Annotated[list[float | None], Doc(help_text="Of a league: each round's score, or null if they sat it out.")]


@dataclass(frozen=True)
class MatchSeat(Persona):
    away: bool
    left: Annotated[bool, Doc(help_text="A bot has the seat in new deals, until they come back.")]
    offered: bool


@dataclass(frozen=True)
class MyEntry(Sendable):
    seat: Annotated[int | None, Doc(help_text="In a match, until it is handed on.")]
    away: bool
    left: bool
    completed: Annotated[bool, Doc(help_text="I have played every deal of a duplicate.")]


@dataclass(frozen=True)
class EventAnnouncement(Sendable):
    id: int
    name: str
    text: str
    made_at: datetime


@dataclass(frozen=True)
class EventInvitation(Sendable):
    id: UUID
    format: Annotated[str, Doc(choices=Event.Format.choices)]
    game: Annotated[str, Doc(choices=list(GAMES))]
    title: str
    description: str
    rules: dict[str, Any]
    invite: Annotated[str, Doc(help_text="Empty for a spectator.")]
    status: Annotated[str, Doc(choices=Table.Status.choices)]
    closed: Annotated[bool, Doc(help_text="No more is dealt. It finishes once the hands in play are played out.")]
    has_room: bool
    entrants: int
    host: Annotated[int | None, Doc(help_text="The player who acts as host.")]
    host_name: str | None
    hands: Annotated[int, Doc(help_text="In play at once in a match, in all in a duplicate, or in a league's round.")]
    turn_seconds: int | None
    bot_level: Annotated[str, Doc(choices=LEVELS)]
    earns_points: bool
    ongoing: bool
    closes_at: datetime | None
    day: Annotated[date | None, Doc(help_text="Of a daily deal.")]
    rounds: int | None
    starts_at: datetime | None
    round_seconds: int | None
    commitment: Annotated[str, Doc(help_text="To the secret that every deal of this event comes from.")]
    seats: list[MatchSeat | None]


@dataclass(frozen=True)
class EventView(EventInvitation):
    version: int
    created_at: datetime
    started_at: datetime | None
    finished_at: datetime | None
    restored_at: Annotated[datetime | None, Doc(help_text="When a backup was restored, which renewed later deals.")]
    secret: Annotated[str | None, Doc(help_text="Once it has finished.")]
    halt: Annotated[str | None, Doc(help_text="Why nothing is dealt.", choices=Table.Halt.choices)]
    round: Annotated[int | None, Doc(help_text="A league's latest.")]
    round_deadline: Annotated[datetime | None, Doc(help_text="While a round is in play.")]
    next_round_at: Annotated[datetime | None, Doc(help_text="Between rounds.")]
    me: MyEntry | None
    tables: Annotated[list[UUID], Doc(help_text="Mine so far, in the order of their deals.")]
    waiting: Annotated[
        list[UUID], Doc(help_text="Those of `tables` that wait for me. A move leaves `version` as it is.")
    ]
    standings: list[EventStanding]
    week: Annotated[list[EventStanding] | None, Doc(help_text="An ongoing match's standings since Monday.")]
    announcements: Annotated[list[EventAnnouncement], Doc(help_text="Newest first.")]


@dataclass(frozen=True)
class MyHand(Sendable):
    deal: int
    round: int | None
    table: UUID
    seat: int
    my_turn: bool
    score: Annotated[int | None, Doc(help_text="Null until it has ended, or if an admin ended its table.")]
    value: Annotated[float | None, Doc(help_text="What it adds to my standing, once that is known.")]
    cap: Cap
    embargoed: bool
    view: TableView | None


@dataclass(frozen=True)
class DealLine(Persona):
    """How one holder played some cards."""

    table: UUID
    program: bool
    score: int
    value: float | None
    cap: Cap
    parts_at: Annotated[
        int | None, Doc(help_text="The place in their record's `moves` where it first differs from mine.")
    ]


@dataclass(frozen=True)
class DealComparison(Sendable):
    deal: int
    seat: int
    embargoed: bool
    mine: DealLine | None
    par: Annotated[DealLine | None, Doc(help_text="In a duplicate: the strong bot's, once it has played the deal.")]
    others: Annotated[list[DealLine], Doc(help_text="Those who have finished, best first.")]
    finished: Annotated[int, Doc(help_text="How many others have. Only the best 200 are listed.")]


@dataclass(frozen=True)
class RoundHand(Sendable):
    score: int | None
    value: float | None
    cap: Cap


@dataclass(frozen=True)
class RoundSeat(Persona):
    hands: Annotated[list[RoundHand], Doc(help_text="By deal, and blank until every table has ended that deal.")]
    total: float | None


@dataclass(frozen=True)
class RoundTable(Sendable):
    number: int
    seats: list[RoundSeat]
    tables: Annotated[list[UUID | None], Doc(help_text="By deal. Null until it is dealt.")]
    hands_ended: int

    @property
    def counted(self) -> list[tuple[int, UUID | None]]:
        """The number and table of each hand that every table has ended."""
        hands = enumerate(zip(self.seats[0].hands, self.tables, strict=True), 1)
        return [(number, table_id) for number, (hand, table_id) in hands if hand.score is not None]


@dataclass(frozen=True)
class RoundView(Sendable):
    number: int
    opened_at: datetime
    deadline: datetime
    overdue: Annotated[bool, Doc(help_text="Bots had to finish it.")]
    ended_at: datetime | None
    deals: list[int]
    tables: list[RoundTable]


@dataclass(frozen=True)
class DailyResult(Sendable):
    id: UUID
    day: date
    status: Annotated[str, Doc(choices=Table.Status.choices)]
    entrants: int
    mine: EventStanding | None
    best: Annotated[EventStanding | None, Doc(help_text="Of the people.")]


@dataclass(frozen=True)
class DuplicateSummary(Sendable):
    streak: Annotated[int | None, Doc(help_text="Of a daily deal: the days in a row, up to this, that I completed.")]
    values: Annotated[list[float | None], Doc(help_text="By deal: my score less the strong bot's.")]
    text: Annotated[str | None, Doc(help_text="To paste into a chat. It gives no card away.")]
