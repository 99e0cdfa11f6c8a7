"""Judging a record: played out, open, illegal, or no record at all."""

from typing import Any

from games.engine.dealing import is_proved
from games.engine.errors import IllegalMove, Malformed
from games.engine.record_files import parse_json
from games.engine.records import Record, read_record


def judge(record: Record) -> dict[str, Any]:
    states = []
    try:
        for state in record.states():
            states.append(state)
    except IllegalMove as refusal:
        return {"status": "illegal", "move": len(states) - 1, "error": refusal.code.value}
    if state.scores is not None:
        return {"status": "finished", "scores": list(state.scores)}
    return {"status": "open", "waiting": list(state.waiting), "legal_moves": len(state.legal_moves(state.waiting[0]))}


def judge_text(text: str) -> dict[str, Any]:
    try:
        data: Any = parse_json(text)
        record = read_record(data)
        proved = is_proved(record.game, record.deal, data.get("proof"))
    except Malformed as error:
        return invalid(error)
    return judge(record) | ({"proof": "verified"} if proved else {})


def invalid(error: Malformed) -> dict[str, Any]:
    return {"status": "invalid", "detail": str(error)}


def is_fault(verdict: dict[str, Any]) -> bool:
    return verdict.get("status") in {"illegal", "invalid"}
