from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from uuid import UUID

from django.db.models import QuerySet

from accounts.models import User
from games.engine.moves import Move
from games.engine.views import SeatView, seat_view
from games.play.models.hands import Hand
from games.play.models.tables import Table
from games.play.selectors.hands import holder_names, holders, record_of
from games.play.selectors.retries import retries_of
from games.play.table_view import TableView
from games.replays.decisions import read_move, reason_text
from games.replays.models import Review
from games.replays.selectors import review_of
from games.texts import in_order

HANDS_A_PAGE = 10


@dataclass(frozen=True)
class Try:
    table: UUID
    score: int | None
    """None while it is in play."""


@dataclass(frozen=True)
class Mistake:
    hand: Hand
    index: int
    view: SeatView
    """What the player saw then."""
    played: Move
    better: Move
    points: float
    reason: str | None
    reason_kind: str | None
    score: int
    retries: list[Try]

    @property
    def number(self) -> int:
        return self.index + 1

    @property
    def held(self) -> list[str]:
        return in_order(self.view.ranking, self.view.cards)

    @property
    def best_retry(self) -> int | None:
        return max((each.score for each in self.retries if each.score is not None), default=None)

    @property
    def is_being_retried(self) -> bool:
        return any(each.score is None for each in self.retries)


@dataclass(frozen=True)
class Outcome:
    move: Move
    score: int


@dataclass(frozen=True)
class Comparison:
    first: Outcome
    again: Outcome
    took_advice: bool
    """Whether the first move was a clear mistake, and the new one is the coach's."""
    first_table: Table
    """Where the cards were dealt."""
    next_mistake: Mistake | None
    """One to go on to, after doing better, unless that table is still in play."""

    @property
    def gain(self) -> int:
        return self.again.score - self.first.score

    @property
    def loss(self) -> int:
        return -self.gain

    @property
    def did_better(self) -> bool:
        return self.gain > 0


def reviews_with_mistakes(player: User, game: str | None = None) -> QuerySet[Review]:
    """Newest first. A retry is played knowing every card, so its mistakes are left out."""
    found = player.reviews.filter(mistake_count__gt=0, hand__table__retry_of=None)
    return (found.filter(hand__table__game=game) if game else found).select_related("hand__table").order_by("-hand_id")


def mistakes_in(reviews: Sequence[Review], player: User) -> list[Mistake]:
    retries = retries_of(player).filter(retry_of__in=[review.hand_id for review in reviews])
    tables = list(retries.exclude(ending=Table.Ending.STOPPED))
    return [mistake for review in reviews for mistake in _mistakes(review, tables)]


def comparison_at(view: TableView, player: User) -> Comparison | None:
    """None unless the player has played a retry to its end there."""
    if view.retry_of is None or view.seat is None or not view.results or view.closed:
        return None
    earlier = Hand.objects.select_related("table").get(table=view.retry_of.table, number=view.retry_of.hand)
    hand, index, review = view.dealt_hand, view.retry_of.index, review_of(earlier, player)
    move = next(made.move for made in hand.moves[hand.copied :] if made.seat == view.seat)
    advice = [read_move(each["better"]) for each in (review.mistakes if review else []) if each["index"] == index]
    first = Outcome(record_of(earlier).moves[index].move, view.retry_of.scores[view.seat])
    again, first_table = Outcome(move, view.results[0][view.seat]), earlier.original.table
    goes_on = again.score > first.score and not _is_playing_at(first_table, player)
    return Comparison(first, again, move in advice, first_table, _untried_mistake(player) if goes_on else None)


def _is_playing_at(table: Table, player: User) -> bool:
    return table.status == Table.Status.PLAYING and table.seats.filter(player=player, left=False).exists()


def _untried_mistake(player: User) -> Mistake | None:
    """The first on the first page of their list."""
    listed = mistakes_in(list(reviews_with_mistakes(player)[:HANDS_A_PAGE]), player)
    return next((mistake for mistake in listed if not mistake.retries), None)


def _mistakes(review: Review, retries: list[Table]) -> Iterator[Mistake]:
    record, players = record_of(review.hand), holder_names(holders(review.hand))
    states = list(record.states())
    for found in review.mistakes:
        index = found["index"]
        yield Mistake(
            hand=review.hand,
            index=index,
            view=seat_view(replace(record, moves=record.moves[:index]), states[index], review.seat),
            played=read_move(found["played"]),
            better=read_move(found["better"]),
            points=found["points"],
            reason=reason_text(found, players),
            reason_kind=found["reason"] and found["reason"]["code"],
            score=review.score,
            retries=[
                Try(table.id, table.results[0][review.seat] if table.results else None)
                for table in retries
                if (table.retry_of_id, table.retry_index) == (review.hand_id, index)
            ],
        )
