"""The coach's decisions, as a review stores them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypedDict

from games.bots.analysis import Decision
from games.bots.reasons import Code, Reason, reason_for
from games.engine.cards import from_names
from games.engine.moves import Action, Kind, Move
from games.engine.records import Record
from games.engine.views import seat_view
from games.texts.reasons import reason_line


class StoredOption(TypedDict):
    move: dict[str, Any]
    points: float
    error: float


class StoredReason(TypedDict):
    code: str
    seat: int | None
    kind: str | None


class StoredDecision(TypedDict):
    index: int
    played: dict[str, Any]
    better: dict[str, Any]
    points: float
    stake: float
    mistake: bool
    reason: StoredReason | None
    options: list[StoredOption]


def store_decision(record: Record, decision: Decision) -> StoredDecision:
    return {
        "index": decision.index,
        "played": decision.played.as_json(),
        "better": decision.better.as_json(),
        "points": round(float(decision.points), 2),
        "stake": round(float(decision.stake), 2),
        "mistake": bool(decision.is_mistake),
        "reason": _reason(record, decision) if decision.is_mistake else None,
        "options": [
            {"move": move.as_json(), "points": round(float(points), 2), "error": round(float(error), 2)}
            for move, points, error in decision.options
        ],
    }


def totals_of(decisions: list[StoredDecision]) -> dict[str, float]:
    """A review's caches, by field."""
    return {
        "lost": round(sum(decision["points"] for decision in decisions), 2),
        "mistake_count": sum(decision["mistake"] for decision in decisions),
    }


def expected_after(decision: StoredDecision) -> float:
    """The score to expect after the move that was played."""
    return next(option["points"] for option in decision["options"] if option["move"] == decision["played"])


def read_move(stored: dict[str, Any]) -> Move:
    return Move(Action(stored["action"]), from_names(stored.get("cards", [])))


def reason_text(decision: StoredDecision, players: Sequence[str]) -> str | None:
    if not (stored := decision["reason"]):
        return None
    kind = Kind(stored["kind"]) if stored["kind"] else None
    return reason_line(Reason(Code(stored["code"]), stored["seat"], kind), players)


def _reason(record: Record, decision: Decision) -> StoredReason | None:
    before = replace(record, moves=record.moves[: decision.index])
    view = seat_view(before, before.replay(), record.moves[decision.index].seat)
    reason = reason_for(view, decision.played, decision.better)
    return reason and {"code": reason.code, "seat": reason.seat, "kind": reason.kind}
