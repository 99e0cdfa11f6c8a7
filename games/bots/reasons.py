"""Why one move was better than another: a fact of the position that is true of the one and not of the other."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from games.engine.big_two.ranking import BigTwoRanking
from games.engine.big_two.scoring import penalty
from games.engine.cards import JOKERS, OF_RANK, each
from games.engine.climbing import beats
from games.engine.moves import PASS, REVEAL, RUN_KINDS, Combination, Kind, Move
from games.engine.views import SeatView

CLOSE_TO_OUT = 3


class Code(StrEnum):
    """Each is also a kind of mistake."""

    RASH_REVEAL = "rash_reveal"
    MISSED_REVEAL = "missed_reveal"
    MISSED_FINISH = "missed_finish"
    SURE_FINISH = "sure_finish"
    BEAT_TEAMMATE = "beat_teammate"
    LAST_CARD = "last_card"
    PENALTY = "penalty"
    BROKE_UP = "broke_up"
    SURE_LEAD = "sure_lead"
    SPENT_HIGHEST = "spent_highest"
    NEEDLESS_PASS = "needless_pass"
    TOO_HIGH = "too_high"
    TOO_FEW = "too_few"


class Reason(NamedTuple):
    code: Code
    seat: int | None = None
    """Whom it is about."""
    kind: Kind | None = None
    """Of the combination that was broken up."""


def reason_for(view: SeatView, played: Move, better: Move) -> Reason | None:
    """`view` is the mover's, before the move. None where no reason applies."""
    if played == better:
        return None
    if view.sealed:
        return Reason(Code.RASH_REVEAL if played == REVEAL else Code.MISSED_REVEAL)
    return None if played.cards == view.cards else next(_reasons(view, played, better), None)


def _reasons(view: SeatView, played: Move, better: Move) -> Iterator[Reason]:
    """The most telling first."""
    ranking = view.ranking
    mine = {group.cards: group for listed in ranking.combinations(view.cards).values() for group in listed}
    made, missed = mine.get(played.cards), mine.get(better.cards)
    others = [(view.waiting[0] + step) % view.game.seats for step in range(1, view.game.seats)]
    rivals = [seat for seat in others if view.counts[seat] and not view.is_teammate(seat)]

    if better.cards == view.cards:
        yield Reason(Code.MISSED_FINISH)
    was_sure, is_sure = (bool(play and not _could_be_beaten(view, play)) for play in (made, missed))
    if is_sure and view.cards ^ better.cards in mine and not (was_sure and view.cards ^ played.cards in mine):
        yield Reason(Code.SURE_FINISH)
    if better == PASS and view.is_teammate(view.to_beat_seat):
        yield Reason(Code.BEAT_TEAMMATE, seat=view.to_beat_seat)
    for seat in rivals:
        if view.counts[seat] == 1 and _ways_out(view, seat, made) > _ways_out(view, seat, missed):
            yield Reason(Code.LAST_CARD, seat=seat)
    if isinstance(ranking, BigTwoRanking):
        kept, shed = (penalty(ranking.rules, view.cards ^ move.cards).per_card for move in (played, better))
        if kept > shed:
            yield from (Reason(Code.PENALTY, seat=seat) for seat in rivals if view.counts[seat] <= CLOSE_TO_OUT)
    broken, price = (_largest_broken(list(mine.values()), move) for move in (played, better))
    if broken and _size(broken) > _size(price):
        yield Reason(Code.BROKE_UP, kind=broken.kind)
    if is_sure and not was_sure:
        yield Reason(Code.SURE_LEAD)
    top = max(map(ranking.height, each(view.cards)))
    spent, needed = (any(ranking.height(card) == top for card in each(move.cards)) for move in (played, better))
    if spent and not needed:
        yield Reason(Code.SPENT_HIGHEST)
    if played == PASS and not any(cards & better.cards and cards & ~better.cards for cards in mine):
        yield Reason(Code.NEEDLESS_PASS)
    if made and missed and beats(ranking, made, missed):
        yield Reason(Code.TOO_HIGH)
    if view.to_beat is None and _size(missed) > _size(made):
        yield Reason(Code.TOO_FEW)


def _could_be_beaten(view: SeatView, play: Combination) -> bool:
    """By any of the unseen cards, whoever holds them."""
    ranking = view.ranking
    pools = [view.unseen & same_rank for same_rank in (*OF_RANK.values(), JOKERS)]
    if isinstance(ranking, BigTwoRanking):
        pools.append(view.unseen)
    elif play.kind in RUN_KINDS:
        # Two cards of each rank make every run that matters, where all four would make millions.
        pools.append(sum(card for pool in pools for card in sorted(each(pool), key=ranking.height)[:2]))
    rivals = (rival for pool in pools for listed in ranking.combinations(pool).values() for rival in listed)
    return any(beats(ranking, rival, play) for rival in rivals)


def _ways_out(view: SeatView, seat: int, play: Combination | None) -> int:
    """How many of the unseen cards would take the seat out as its last, if nobody else played first."""
    if play is None and view.to_beat_seat == seat:
        return view.unseen.bit_count()
    top, singles = play or view.to_beat, map(view.ranking.classify, each(view.unseen))
    return sum(bool(top and single and beats(view.ranking, single, top)) for single in singles)


def _largest_broken(groups: list[Combination], move: Move) -> Combination | None:
    """The largest combination that the move takes part of, and that has no variant which is played or kept whole."""
    whole = [group for group in groups if group.cards & move.cards in (0, group.cards)]
    broken = [g for g in groups if not any(w.kind is g.kind and w.cards & g.cards for w in whole)]
    return max(reversed(broken), key=_size, default=None)


def _size(group: Combination | None) -> int:
    return group.cards.bit_count() if group else 0
