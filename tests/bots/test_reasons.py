"""Each reason is checked against the hand itself, face up, and by other means than gave it."""

import random
from collections import Counter
from itertools import combinations

import pytest
from django.utils import translation

from games.bots.reasons import CLOSE_TO_OUT, Code, Reason, reason_for
from games.engine.big_two.scoring import penalty
from games.engine.cards import each
from games.engine.climbing import beats
from games.engine.moves import PASS, READY, REVEAL, Kind
from games.texts.reasons import reason_label, reason_line
from tests.bots.hands import EVERY_RULE, random_records, view_of


def wins_the_lead(state, seat, move):
    """Whether every other seat can only pass, until this one leads."""
    state = state.apply(seat, move)
    while state.top and state.legal_moves(state.waiting[0]) == [PASS]:
        state = state.apply(state.waiting[0], PASS)
    return state.top is None and state.waiting == (seat,)


def could_be_beaten(view, move):
    top, unseen = view.ranking.classify(move.cards), view.ranking.combinations(view.unseen)
    return top is None or any(beats(view.ranking, other, top) for listed in unseen.values() for other in listed)


def is_true(reason, state, view, played, better):
    seat, ranking, held = view.seat, view.ranking, view.cards
    friends = next(team for team in state.teams if seat in team)
    match reason.code:
        case Code.RASH_REVEAL:
            return (played, better) == (REVEAL, READY)
        case Code.MISSED_REVEAL:
            return (played, better) == (READY, REVEAL)
        case Code.MISSED_FINISH:
            return not state.apply(seat, better).hands[seat] and state.apply(seat, played).hands[seat]
        case Code.SURE_FINISH:
            as_sure = not could_be_beaten(view, played) and ranking.classify(held ^ played.cards)
            return wins_the_lead(state, seat, better) and ranking.classify(held ^ better.cards) and not as_sure
        case Code.SURE_LEAD:
            return wins_the_lead(state, seat, better) and could_be_beaten(view, played)
        case Code.BEAT_TEAMMATE:
            return state.top_seat == reason.seat != seat and reason.seat in friends and played.cards and better == PASS
        case Code.LAST_CARD:
            left, blocked = (ranking.classify(move.cards) or state.top for move in (played, better))
            lets_out = left.kind is Kind.SINGLE or (played == PASS and state.top_seat == reason.seat)
            harder = blocked.kind is not Kind.SINGLE or blocked.strength > left.strength
            return state.hands[reason.seat].bit_count() == 1 and reason.seat != seat and lets_out and harder
        case Code.PENALTY:
            kept, shed = (penalty(ranking.rules, state.apply(seat, move).hands[seat]) for move in (played, better))
            close = state.hands[reason.seat].bit_count() <= CLOSE_TO_OUT
            return close and reason.seat != seat and kept.per_card > shed.per_card
        case Code.BROKE_UP:
            groups = [group.cards for group in ranking.combinations(held)[reason.kind]]
            after = [[g for g in groups if not g & move.cards or not g & ~move.cards] for move in (played, better)]
            return any(not any(g & kept for kept in after[0]) and any(g & kept for kept in after[1]) for g in groups)
        case Code.SPENT_HIGHEST:
            highest = [
                max(map(ranking.height, each(cards)), default=-1) for cards in (held, played.cards, better.cards)
            ]
            return highest[0] == highest[1] > highest[2]
        case Code.NEEDLESS_PASS:
            parts = (sum(part) for size in range(2, 6) for part in combinations(each(held), size))
            return played == PASS and not any(
                ranking.classify(part) for part in parts if part & better.cards and part & ~better.cards
            )
        case Code.TOO_HIGH:
            return beats(ranking, ranking.classify(played.cards), ranking.classify(better.cards))
        case Code.TOO_FEW:
            return state.top is None and better.cards.bit_count() > played.cards.bit_count()


@pytest.mark.slow
def test_every_reason_is_true_of_its_position_and_tells_the_moves_apart():
    rng, given = random.Random(0), Counter()
    for seed, (game, rules) in enumerate(EVERY_RULE):
        for record in random_records(game, rules, seed):
            view = view_of(record)
            if len(view.legal_moves) < 2 or (view.unseen.bit_count() > 20 and not view.sealed and rng.random() < 0.85):
                continue
            moves = rng.sample(view.legal_moves, 2)
            reasons = [reason_for(view, *moves), reason_for(view, *reversed(moves))]
            assert reason_for(view, moves[0], moves[0]) is None
            assert reasons[0] is None or reasons[0] != reasons[1]
            for reason, (played, better) in zip(reasons, (moves, moves[::-1]), strict=True):
                assert not reason or is_true(reason, record.replay(), view, played, better), (reason, record.as_json())
                given[reason and reason.code] += 1
    assert set(given) == {None, *Code}


@pytest.mark.parametrize("language", ["en", "zh-hans", "zh-hant"])
def test_every_reason_has_its_own_line_and_label(language):
    reasons = [Reason(code, seat=1) for code in Code if code is not Code.BROKE_UP]
    reasons += [Reason(Code.BROKE_UP, kind=kind) for kind in Kind if kind is not Kind.SINGLE]
    with translation.override(language):
        assert len({reason_line(reason, ["Al", "Bo"]) for reason in reasons}) == len(reasons)
        assert len(set(map(reason_label, Code))) == len(Code)
        assert "100% Bo" in reason_line(Reason(Code.LAST_CARD, seat=1), ["Al", "100% Bo"])
