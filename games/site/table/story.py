"""The course of one hand in words and cards, as one player may know it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from accounts.models import User
from games.engine.cards import name
from games.engine.moves import PASS, Action
from games.engine.views import SeatView
from games.play.models.hands import LoggedMove
from games.play.selectors.hands import ended_hand, holder_names, holders
from games.play.selectors.snapshots import Snapshot, snapshots_of
from games.play.table_view import TableView
from games.texts import combination_name, in_order
from games.texts.spoken import spoken_card

_ACTIONS = {
    Action.PASS: pgettext_lazy("a move that was made", "Pass"),
    Action.READY: pgettext_lazy("a move that was made", "Ready"),
    Action.REVEAL: pgettext_lazy("a move that was made", "Revealed"),
}
_BY_ORDERS = gettext_lazy("by your orders")
_TIMED_OUT = gettext_lazy("time ran out")
_FORCED = gettext_lazy("you could not beat it")


@dataclass(frozen=True)
class ToldMove:
    index: int
    round: int
    """Counts from 1. The answers of a reveal are round 0."""
    seat: int
    who: str
    action: Action
    cards: list[str]
    label: str
    cause: str
    went_out: bool
    spoken: str


@dataclass(frozen=True)
class Story:
    number: int
    names: Sequence[str]
    snapshots: Sequence[Snapshot]
    causes: dict[int, str]
    """Why a move was not its player's own choice, by its index."""

    @cached_property
    def moves(self) -> list[ToldMove]:
        moves, round_number = [], 0
        for index, (before, after) in enumerate(zip(self.snapshots, self.snapshots[1:], strict=False)):
            round_number += not before.view.sealed and before.view.to_beat is None
            moves.append(self._told(index, round_number, after.view))
        return moves

    def rounds(self, start: int = 0) -> list[tuple[int, list[ToldMove]]]:
        return [(number, list(moves)) for number, moves in groupby(self.moves[start:], lambda move: move.round)]

    def _told(self, index: int, round_number: int, after: SeatView) -> ToldMove:
        last = self.snapshots[-1].view
        seat, (action, cards) = last.moves[index]
        if action is Action.REVEAL:
            cards = last.shown[seat]
        who = _("You") if seat == last.seat else self.names[seat]
        label = combination_name(last.ranking, cards) if action is Action.PLAY else str(_ACTIONS[action])
        said = spoken_card(name(cards)) if action is Action.PLAY and cards.bit_count() == 1 else label
        forced = self.snapshots[index].view.legal_moves == (PASS,)
        return ToldMove(
            index=index,
            round=round_number,
            seat=seat,
            who=who,
            action=action,
            cards=in_order(last.ranking, cards),
            label=label,
            cause=self.causes.get(index, str(_FORCED) if forced else ""),
            went_out=not after.counts[seat],
            spoken=_("%(name)s: %(move)s.") % {"name": who, "move": said},
        )


def story_of_latest_hand(view: TableView) -> Story:
    assert view.seat_view is not None
    hand = view.dealt_hand
    snapshots = snapshots_of(view.id, hand.number, view.seat_view.seat)
    # A move may have been made since the view was read. The story ends where the view does.
    now = Snapshot(view.seat_view, snapshots[min(len(view.seat_view.moves), len(snapshots) - 1)].public_sides)
    causes = dict.fromkeys(hand.timeouts, str(_TIMED_OUT)) | dict.fromkeys(hand.by_my_orders, str(_BY_ORDERS))
    names = [seat.name for seat in view.holders]
    return Story(hand.number, names, [*snapshots[: len(view.seat_view.moves)], now], causes)


def story_of_ended_hand(view: TableView, number: int, player: User) -> Story:
    hand = ended_hand(view.id, number, player)
    tenures = holders(hand)
    mine = next((tenure.seat for tenure in tenures if tenure.player_id == player.pk), None)
    names = holder_names(tenures)
    causes = {
        index: str(_TIMED_OUT if source == LoggedMove.Source.TIMEOUT else _BY_ORDERS)
        for index, seat, source in hand.moves.values_list("index", "seat", "source")
        if source == LoggedMove.Source.TIMEOUT or (source == LoggedMove.Source.ORDER and seat == mine)
    }
    return Story(number, names, snapshots_of(view.id, number, mine), causes)
