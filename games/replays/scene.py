"""Everything that the replay page draws of a hand."""

from typing import Any

from games.engine.game import Ranking
from games.engine.moves import Move
from games.play.models.hands import Hand, LoggedMove
from games.play.personas import personas_of
from games.play.selectors.hands import holder_names, holders, parting, record_of
from games.replays.chart import chart_of
from games.replays.decisions import StoredDecision, expected_after, read_move, reason_text
from games.replays.models import Review
from games.replays.verdict import verdict_of
from games.texts import in_order, role_name, score_lines
from games.texts.commentary import move_name, tell


def replay_scene(hand: Hand, facts: dict[str, Any]) -> dict[str, Any]:
    """`facts` is the record's JSON, as far as this reader may see it."""
    record, proof = record_of(hand), facts.get("proof")
    randomness = proof["randomness"] if proof else []
    ranking, final = record.game.ranking(record.rules), record.replay()
    personas = personas_of(holders(hand))
    players = [who.name for who in personas]
    moves = [
        {"told": told, "source": _unusual(source, facts["players"][told.seat]["bot"])}
        for told, source in zip(tell(record, players), facts["sources"], strict=True)
    ]
    reasons = score_lines(record.game.name, final)
    seats = [
        {
            "who": who,
            "cards": in_order(ranking, record.deal[seat]),
            "role": final.roles[seat] and role_name(final.roles[seat]),
            "score": facts["scores"][seat],
            "why": reasons[seat],
        }
        for seat, who in enumerate(personas)
    ]
    return {
        "game": record.game.name,
        "rules": record.rules,
        "hand_id": hand.pk,
        "event_table_id": hand.table_id if hand.table.event_id else None,
        "number": hand.number,
        "ended_at": hand.ended_at,
        "seats": seats,
        "moves": moves,
        "proof": proof,
        "shufflers": list(dict.fromkeys(added["name"] for added in randomness if "restored_at" not in added)),
        "renewed": any("restored_at" in added for added in randomness),
    }


def verdict_scene(review: Review) -> dict[str, Any]:
    hand = review.hand
    return {"review": review, "verdict": verdict_of(review), "table_id": hand.table_id, "number": hand.number}


def review_scene(review: Review) -> dict[str, Any]:
    """The verdict, and the chart and decisions behind it."""
    if review.deal is None:
        return verdict_scene(review)
    hand = review.hand
    ranking, players = hand.table.engine.ranking(hand.rules), holder_names(holders(hand))
    return verdict_scene(review) | {
        "game": hand.table.game,
        "chart": chart_of(review.deal, review.decisions, review.score, hand.moves.count()),
        "decisions": [_decision(ranking, decision, players) for decision in review.decisions],
    }


def parting_scene(hand: Hand, mine: Hand) -> dict[str, Any]:
    """Where a hand first differs from my own playing of its deal. `index` is None if it never does."""
    theirs, my_moves = record_of(hand), record_of(mine).moves
    index = parting(list(my_moves), list(theirs.moves))
    if index is None:
        return {"index": None}
    ranking, (seat, their_move) = theirs.game.ranking(theirs.rules), theirs.moves[index]
    # Counted among the seat's own moves, since a reveal's answers are logged in any order.
    earlier = sum(made.seat == seat for made in theirs.moves[:index])
    my_move = [made.move for made in my_moves if made.seat == seat][earlier]
    return {
        "index": index,
        "number": index + 1,
        "mine": _shown(ranking, my_move),
        "theirs": _shown(ranking, their_move),
    }


def _shown(ranking: Ranking, move: Move) -> dict[str, Any]:
    return {"words": move_name(ranking, move), "cards": in_order(ranking, move.cards)}


def _unusual(source: str, of_a_bot: bool) -> str:
    """What made a move, unless the seat's holder did."""
    usual = LoggedMove.Source.BOT if of_a_bot else LoggedMove.Source.PLAYER
    return "" if source == usual else str(LoggedMove.Source(source).label)


def _decision(ranking: Ranking, stored: StoredDecision, players: list[str]) -> dict[str, Any]:
    return {
        **stored,
        "number": stored["index"] + 1,
        "points": round(stored["points"], 1),
        "expected": expected_after(stored),
        "played": _shown(ranking, read_move(stored["played"])),
        "better": _shown(ranking, read_move(stored["better"])),
        "reason": reason_text(stored, players),
        "options": [
            _shown(ranking, read_move(move := option["move"]))
            | {"points": option["points"], "is_played": move == stored["played"], "is_better": move == stored["better"]}
            for option in stored["options"]
        ],
    }
