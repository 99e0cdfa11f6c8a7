from django.dispatch import receiver

from games.play import signals
from games.play.state import TableState
from games.points.services.ledger import record_hand
from games.points.services.ratings import rate_review
from games.replays.models import Review
from games.replays.signals import review_ready


@receiver([signals.hand_ended, signals.points_released])
def record_points(state: TableState, **kwargs: object) -> None:
    record_hand(state.hand.row, state.hand.state, [seat.player_id for seat in state.seats])


@receiver(review_ready)
def rate_decisions(review: Review, **kwargs: object) -> None:
    rate_review(review)
