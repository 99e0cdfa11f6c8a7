"""Checks a table's reviews against its log. What the coach judged is not judged again."""

from collections.abc import Iterator

from games.play.models.tables import Table
from games.play.selectors.hands import holders, record_of
from games.replays.decisions import totals_of
from games.replays.models import Review
from games.replays.selectors import not_chosen


def made_reviews(table: Table) -> list[Review]:
    made = Review.objects.filter(hand__table=table, status=Review.Status.READY)
    return list(made.select_related("hand__table").order_by("id"))


def review_faults(reviews: list[Review]) -> Iterator[str]:
    for review in reviews:
        if (review.seat, review.player_id) not in [(held.seat, held.player_id) for held in holders(review.hand)]:
            yield f"{_whose(review)} is of a seat that was not theirs"
            continue
        skipped = not_chosen(review.hand)
        chosen = {
            index: move.as_json()
            for index, (seat, move) in enumerate(record_of(review.hand).moves)
            if seat == review.seat and index not in skipped
        }
        for decision in review.decisions:
            if chosen.get(decision["index"]) != decision["played"]:
                yield f"{_whose(review)} judges a move {decision['index']} that they did not choose"


def stale_totals(reviews: list[Review]) -> Iterator[str]:
    for review in reviews:
        for name, total in _wrong_totals(review).items():
            yield f"{_whose(review)} has {name} {getattr(review, name)}, and its decisions give {total}"


def rebuild_totals(table: Table) -> None:
    for review in made_reviews(table):
        if totals := _wrong_totals(review):
            Review.objects.filter(pk=review.pk).update(**totals)


def _wrong_totals(review: Review) -> dict[str, float]:
    return {name: total for name, total in totals_of(review.decisions).items() if getattr(review, name) != total}


def _whose(review: Review) -> str:
    return f"hand {review.hand.number}: player {review.player_id}'s review"
