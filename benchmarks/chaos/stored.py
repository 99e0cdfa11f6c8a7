"""What the database holds after a run."""

from collections import Counter
from typing import Any

from games.models.hands import Hand, Move
from games.models.points.ledger import Entry


def facts() -> dict[str, Any]:
    by_people = Move.objects.filter(source=Move.Source.PLAYER).values_list("table", "turn", "seat", "action", "cards")
    entries = Counter(Entry.objects.values_list("hand", flat=True))
    return {
        "moves": [(str(table), *rest) for table, *rest in by_people],
        "timeouts": Move.objects.filter(source=Move.Source.TIMEOUT).count(),
        "entries_by_hand": [entries[hand] for hand in Hand.objects.exclude(ended_at=None).values_list("id", flat=True)],
    }
