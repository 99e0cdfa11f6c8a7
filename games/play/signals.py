"""How features take part in play without `play` importing them.

Each is sent inside the transaction that changes the table, with that table locked, and with `state`, its `TableState`.
So a receiver only writes rows. Anything slow, or that must lock another table, it marks as due for a task.
"""

from django.dispatch import Signal

turn_began = Signal()
"""With `seats`: the people who are now waited for, and whom no standing order answers."""

seat_minded = Signal()
"""With `seat`, for which a bot moves from now on because its player keeps timing out, or is suspended."""

seat_left = Signal()
"""With `seat`, whose player has left during a hand."""

seat_taken_back = Signal()
"""With `seat`, which a bot was minding."""

seats_kept = Signal()
"""With `seats`, each of which this rematch keeps for its successor."""

seat_promised = Signal()
"""With `seat`, which a newcomer has accepted, and takes from its holder at the next deal."""

seat_lost = Signal()
"""With `player`, whose seat or promise of one the host has taken away before the first deal."""

hand_ended = Signal()
"""`state.hand` is scored, and the seats are still those that it was dealt to. After the last, it has finished."""

table_finished = Signal()

points_released = Signal()
"""The hand earns points, and ended under an embargo that is now lifted."""

clocks_stood = Signal()
"""Of no one table, and with no `state`. Every clock stood still from `since` to `until`, for an outage or a pause.
Whoever keeps deadlines of their own puts them off."""

site_restored = Signal()
"""Of no one table, and with no `state`. It is sent in the restore's transaction, with the site
stopped, and with `at`, which is now the `restored_at` of every unfinished table. Whoever keeps deals of their own
renews those that nobody had begun."""

clock_stepped_back = Signal()
"""Also of no one table. With `step`, a positive length, and `until`, the time after it.

Whatever was put off until a moment now waits that long too."""
