from django.dispatch import receiver

from games.play import signals
from games.play.state import TableState
from games.replays.models import Review


@receiver(signals.hand_ended)
def owe_reviews(state: TableState, **kwargs: object) -> None:
    """A deletion waits for this table's lock before it erases reviews, so none outlives its player."""
    people = [(seat.player, seat.index) for seat in state.seats if seat.player and not seat.player.deleted_at]
    Review.objects.bulk_create(Review(hand=state.hand.row, player=player, seat=seat) for player, seat in people)
