from django.dispatch import Signal

review_ready = Signal()
"""With `review`, once for each, inside the transaction that stores its analysis and with its player locked.
Reviews come in no fixed order: an upgraded site makes each player's old ones newest first."""
