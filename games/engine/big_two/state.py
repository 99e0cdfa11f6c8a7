"""The course of a hand of Big Two."""

from typing import NamedTuple

from games.engine.big_two.ranking import BigTwoRanking, ranking_of
from games.engine.big_two.scoring import score
from games.engine.cards import Cards
from games.engine.climbing import Repertoire, beats, held_combination, holder, without
from games.engine.errors import IllegalMove, Refusal
from games.engine.game import Deal, Rules
from games.engine.moves import PASS, Action, Combination, Kind, Move

SEATS = 4


class BigTwoState(NamedTuple):
    ranking: BigTwoRanking
    repertoire: Repertoire
    hands: Deal
    waiting: tuple[int, ...]
    top: Combination | None = None
    top_seat: int = 0
    locked_out: int = 0
    """A bit for each seat that `pass_locks_out` skips in this round."""
    opener: Cards = 0
    """The card that the next play must include, if any."""
    scores: tuple[int, ...] | None = None

    @staticmethod
    def start(rules: Rules, deal: Deal, leader: int | None) -> "BigTwoState":
        ranking = ranking_of(rules)
        opener = ranking.rules.opening_card if leader is None else 0
        first = holder(deal, opener) if leader is None else leader
        return BigTwoState(ranking, Repertoire(ranking, deal), deal, (first,), opener=opener)

    @property
    def sealed(self) -> bool:
        return False

    @property
    def shown(self) -> Deal:
        return (0,) * SEATS

    @property
    def first_out(self) -> int | None:
        return None if self.waiting else self.top_seat

    @property
    def roles(self) -> tuple[str, ...]:
        return ("",) * SEATS

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        return tuple((seat,) for seat in range(SEATS))

    def sides_seen_by(self, seat: int | None) -> tuple[str | None, ...]:
        return (None,) * SEATS

    def legal_moves(self, seat: int) -> list[Move]:
        if seat not in self.waiting:
            return []
        top = self.top
        moves = self.repertoire.plays(seat, self.hands[seat], top)
        if top is not None:
            moves.insert(0, PASS)
        elif self.opener:
            moves = [move for move in moves if move.cards & self.opener]
        if self.ranking.rules.last_card_guard:
            return [move for move in moves if not self._drops_the_guard(seat, move)]
        return moves

    def apply(self, seat: int, move: Move) -> "BigTwoState":
        ranking, repertoire, hands, waiting, top, top_seat, locked_out, opener, _ = self
        action, cards = move
        rules = ranking.rules
        if not waiting:
            raise IllegalMove(Refusal.HAND_OVER)
        if action is not Action.PLAY and action is not Action.PASS:
            raise IllegalMove(Refusal.WRONG_PHASE)
        if seat not in waiting:
            raise IllegalMove(Refusal.NOT_YOUR_TURN)

        if action is Action.PLAY:
            played = held_combination(ranking, hands[seat], cards)
            if opener & ~cards:
                raise IllegalMove(Refusal.MUST_INCLUDE_OPENER)
            if top is not None and not beats(ranking, played, top):
                raise IllegalMove(Refusal.DOES_NOT_BEAT)
            hands, top, top_seat = without(hands, seat, cards), played, seat
        elif top is None:
            raise IllegalMove(Refusal.MUST_LEAD)
        elif rules.pass_locks_out:
            locked_out |= 1 << seat
        if rules.last_card_guard and self._drops_the_guard(seat, move):
            raise IllegalMove(Refusal.MUST_PLAY_HIGHEST)

        if not hands[seat]:
            return BigTwoState(ranking, repertoire, hands, (), top, top_seat, scores=score(rules, hands))
        following = (seat + 1) % SEATS
        while locked_out >> following & 1:
            following = (following + 1) % SEATS
        if following == top_seat:
            top, locked_out = None, 0
        return BigTwoState(ranking, repertoire, hands, (following,), top, top_seat, locked_out)

    def _drops_the_guard(self, seat: int, move: Move) -> bool:
        if self.hands[(seat + 1) % SEATS].bit_count() != 1:
            return False
        highest = self.ranking.highest(self.hands[seat])
        if move.action is Action.PLAY:
            return move.cards.bit_count() == 1 and move.cards != highest
        top = self.top
        return top is not None and top.kind is Kind.SINGLE and self.ranking.height(highest) > top.strength
