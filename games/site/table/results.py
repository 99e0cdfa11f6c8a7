"""How a hand ended."""

from dataclasses import dataclass

from accounts.models import User
from games.play.personas import personas_of
from games.play.selectors.hands import ended_hand, holders, record_of
from games.play.table_view import Persona, TableView
from games.site.table.story import Story
from games.texts import in_order, role_name, score_lines


@dataclass(frozen=True)
class SeatResult:
    seat: int
    who: Persona
    mine: bool
    side: str
    role: str
    left: list[str]
    played: list[str]
    reason: str
    score: int
    total: int

    @property
    def loss(self) -> int:
        return -self.score


@dataclass(frozen=True)
class HandResult:
    hand_id: int
    story: Story
    seats: list[SeatResult]
    """Best score first."""

    four_tens = ("TS", "TH", "TD", "TC")

    @property
    def mine(self) -> SeatResult | None:
        return next((seat for seat in self.seats if seat.mine), None)

    @property
    def won_at_the_deal(self) -> SeatResult | None:
        """Whoever was dealt four tens, which alone end a hand before its first move."""
        return None if self.story.moves else self.seats[0]


def result_of(view: TableView, story: Story, player: User) -> HandResult:
    hand = ended_hand(view.id, story.number, player)
    record, tenures = record_of(hand), holders(hand)
    state, end = record.replay(), story.snapshots[-1].view
    results, personas = view.results[: story.number], personas_of(tenures)
    seats = [
        SeatResult(
            seat=seat,
            who=personas[seat],
            mine=seat == end.seat,
            side=end.sides[seat] or "",
            role=role_name(state.roles[seat]),
            left=in_order(end.ranking, state.hands[seat]),
            played=in_order(end.ranking, record.deal[seat] & ~state.hands[seat]),
            reason=reason,
            score=results[-1][seat],
            total=sum(scores[seat] for scores in results[tenures[seat].from_hand - 1 :]),
        )
        for seat, reason in enumerate(score_lines(record.game.name, state))
    ]
    return HandResult(hand.pk, story, sorted(seats, key=lambda seat: -seat.score))
