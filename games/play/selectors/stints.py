"""A table's scores by whom they belong to. A seat that changed hands has several stints."""

from dataclasses import dataclass

from games.play.models.seats import Tenure
from games.play.personas import personas_of
from games.play.table_view import Persona, SeatHolder, TableView


@dataclass(frozen=True)
class Stint:
    seat: int
    who: Persona
    first_hand: int
    scores: list[int]
    """Of each of its hands that has ended."""
    holder: SeatHolder | None
    """None once the seat has passed on."""

    @property
    def hands(self) -> range:
        return range(self.first_hand, self.first_hand + len(self.scores))

    @property
    def last_hand(self) -> int:
        return self.hands.stop - 1

    @property
    def total(self) -> int:
        return sum(self.scores)

    def score_in(self, number: int) -> int | None:
        return self.scores[number - self.first_hand] if number in self.hands else None


def stints_of(view: TableView) -> list[Stint]:
    """By seat, then from the earliest."""
    tenures = []
    if any(holder.since_hand > 1 for holder in view.holders):
        tenures = list(Tenure.objects.filter(table=view.id).select_related("player").order_by("seat", "from_hand"))
    named = list(zip(tenures, personas_of(tenures), strict=True))
    stints = []
    for seat, holder in enumerate(view.seats):
        if holder is None:
            continue
        scores = [of_hand[seat] for of_hand in view.results]
        earlier = [(held, who) for held, who in named if held.seat == seat and held.from_hand < holder.since_hand]
        starts = [*(held.from_hand for held, _who in earlier), holder.since_hand]
        for (held, who), end in zip(earlier, starts[1:], strict=True):
            stints.append(Stint(seat, who, held.from_hand, scores[held.from_hand - 1 : end - 1], None))
        stints.append(Stint(seat, holder, starts[-1], scores[starts[-1] - 1 :], holder))
    return stints
