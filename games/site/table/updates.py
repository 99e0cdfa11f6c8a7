"""Everything that a page needs to get from what it last showed to the table as it is now."""

from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _

from accounts.models import User
from games.bots.suggestions import orders_to_offer
from games.chat.models import Message, Notebook
from games.chat.selectors import messages_for
from games.engine.moves import PASS, Action, Move
from games.engine.standing_orders import Orders, Otherwise
from games.events.selectors.league import is_running_league
from games.play.models.tables import Table
from games.play.selectors.orders import standing_orders
from games.play.selectors.tables import Turn, waiting_turns
from games.play.table_view import SeatHolder, TableView
from games.replays.retries.selectors import Comparison, comparison_at
from games.site.deadlines import is_slow, shown_deadline
from games.site.quick_play import StepUp, step_up_from
from games.site.table.event import EventAtTable
from games.site.table.felt import Felt, felt_at
from games.site.table.moments import Moment, moment_of_results
from games.site.table.orders import Draft
from games.site.table.rematch import RematchOffer, rematch_offer
from games.site.table.results import HandResult, result_of
from games.site.table.standings import Standings, standings_of
from games.site.table.story import Story, ToldMove, story_of_ended_hand, story_of_latest_hand
from games.site.table.tracker import Column, tracker_of
from games.texts import game_name

MOST_FRAMES = 12
# Once I am out, bots play the rest of the hand faster than it can be shown.
MOST_FRAMES_ALONE = 60
MOST_RESULTS = 3


class Cursor(NamedTuple):
    results: int
    """How many hands have ended."""
    moves: int
    """How many moves were made in the hand after those."""


@dataclass(frozen=True)
class Update:
    view: TableView
    player: User
    notebook: Notebook
    since: Cursor
    returning: bool
    """Whether the player has been away, rather than watching."""

    @property
    def context(self) -> dict[str, Any]:
        """What every template of the table starts from."""
        return {"update": self, "table": self.view}

    @property
    def title(self) -> str:
        return self.around.title if self.around else game_name(self.view.game)

    @cached_property
    def around(self) -> EventAtTable | None:
        return EventAtTable(self.view, self.player, self._turns) if self.view.event else None

    @property
    def is_host(self) -> bool:
        return self.view.my_seat is not None and self.view.host == self.view.seat

    @property
    def is_paused(self) -> bool:
        return self.view.halt == Table.Halt.PAUSED

    @property
    def seat_on_offer(self) -> bool:
        return any(seat and seat.offered and not seat.successor for seat in self.view.seats)

    @property
    def stoppers(self) -> list[str]:
        return [seat.name for seat in self.view.seats if seat and seat.wants_stop]

    @property
    def expected(self) -> list[str]:
        return [name for name in self.view.kept_for if name]

    @property
    def awaited(self) -> list[SeatHolder]:
        return [self.view.holders[seat] for seat in self.view.dealt_hand.waiting]

    @property
    def on_holiday(self) -> list[SeatHolder]:
        """Those who are waited for, and whose clocks stand."""
        return [holder for holder in self.awaited if holder.holiday_until]

    @cached_property
    def rematch(self) -> RematchOffer | None:
        return rematch_offer(self.view, self.player)

    @cached_property
    def story(self) -> Story | None:
        return story_of_latest_hand(self.view) if self.view.status == Table.Status.PLAYING else None

    @cached_property
    def felt(self) -> Felt | None:
        if self.story is None:
            return None
        felt = felt_at(self.view, self.story, len(self.story.moves), animated=bool(self.missed))
        return replace(felt, my_turn=False, prompt=_("You can't beat it, so you pass.")) if self.passes_for_me else felt

    @cached_property
    def results(self) -> list[HandResult]:
        unseen = range(self.since.results + 1, len(self.view.results) + 1)
        stories = (story_of_ended_hand(self.view, number, self.player) for number in unseen[-MOST_RESULTS:])
        return [result_of(self.view, story, self.player) for story in stories]

    @cached_property
    def comparison(self) -> Comparison | None:
        return comparison_at(self.view, self.player)

    @property
    def moment(self) -> Moment | None:
        return moment_of_results(self.results)

    @property
    def is_new_deal(self) -> bool:
        """Whether I hold cards that I have neither used nor watched a move with."""
        return bool(self.story and self.holds_cards and not self.my_last_move and not self._seen_of(self.story))

    @property
    def missed(self) -> list[ToldMove]:
        """Of the hand in play."""
        return self.story.moves[self._seen_of(self.story) :] if self.story else []

    @cached_property
    def frames(self) -> list[Felt]:
        """The felt after each move that the page has yet to show, short of the present."""
        story = next((result.story for result in reversed(self.results) if result.story.moves), self.story)
        if story is None or self.returning:
            return []
        unseen = story.moves[self._seen_of(story) : -1 if story is self.story else None]
        shown = [move for move in unseen if not story.snapshots[move.index + 1].view.sealed]
        most = MOST_FRAMES if self.has_company else MOST_FRAMES_ALONE
        return [felt_at(self.view, story, move.index + 1, animated=True) for move in shown[-most:]]

    @cached_property
    def recap(self) -> list[tuple[int, list[ToldMove]]]:
        """The rounds that I missed, when the felt alone would not tell of them."""
        told = [move for move in self.missed if move.action is not Action.READY]
        too_much = len(told) >= len(self.view.seats) or any(move.seat == self.view.seat for move in told)
        if self.story and self.returning and too_much:
            return self.story.rounds(self.missed[0].index)
        return []

    @cached_property
    def standings(self) -> Standings:
        return standings_of(self.view, self.player)

    @property
    def holds_cards(self) -> bool:
        return bool(self.story and self.view.seat_view and self.view.seat_view.cards)

    @cached_property
    def tracker(self) -> list[Column]:
        return (
            tracker_of(self.view.seat_view) if self.story and self.view.seat_view and self.view.tracker_allowed else []
        )

    @cached_property
    def orders(self) -> Draft | None:
        """Those that I left for this hand, unless they have nothing left to do."""
        if not (self.holds_cards and self.view.seat_view):
            return None
        draft = Draft.of(self.view.seat_view, self._stored_orders)
        return draft if draft.plays or draft.otherwise == Otherwise.PASS else None

    @cached_property
    def suggestion(self) -> Draft | None:
        """Orders to leave with one tap."""
        if not (self.view.seat_view and self.holds_cards and is_slow(self.view) and self.has_company):
            return None
        offered = orders_to_offer(self.view.seat_view, self._stored_orders)
        return Draft.of(self.view.seat_view, offered) if offered else None

    @property
    def ordered_move(self) -> Move | None:
        """What my orders are about to do, so that one tap can do it now."""
        if not (self.holds_cards and self.view.seat_view and self.view.dealt_hand.order_pending):
            return None
        return self._stored_orders.answer(self.view.seat_view)

    @cached_property
    def _stored_orders(self) -> Orders:
        return standing_orders(self.view.id, self.player)

    @property
    def is_in_live_league(self) -> bool:
        event_id = self.view.event
        return bool(event_id and self.view.my_seat and not is_slow(self.view) and is_running_league(event_id))

    @property
    def could_remind(self) -> bool:
        return is_slow(self.view) and self.view.my_seat not in self.awaited

    @property
    def has_company(self) -> bool:
        others = (seat for seat in self.view.seats if seat and seat.player not in (None, self.player.pk))
        return any(not seat.minded for seat in others)

    @property
    def has_first_win(self) -> bool:
        """Whether the table goes on, and the hand that has just ended is the only one that I have won at it."""
        seat, results = self.view.seat, self.view.results
        won = [number for number, scores in enumerate(results, 1) if seat is not None and scores[seat] > 0]
        return self.story is not None and won == [len(results)]

    @cached_property
    def step_up(self) -> StepUp | None:
        return step_up_from(self.view)

    @property
    def due_at(self) -> datetime | None:
        return shown_deadline(self.view)

    @property
    def passes_for_me(self) -> bool:
        """Whether the page is to make my forced pass now. That is only where no person could learn from its speed."""
        hand, me = self.view.seat_view, self.view.my_seat
        if not (self.story and hand and me and hand.legal_moves == (PASS,)) or me.minded or self.is_paused:
            return False
        return self.view.is_solo or bool(self.player.pass_if_forced and not self.has_company)

    @cached_property
    def _turns(self) -> list[Turn]:
        return waiting_turns(self.player)

    @property
    def waiting_for_me(self) -> set[UUID]:
        return {turn.whole for turn in self._turns}

    @property
    def waiting_elsewhere(self) -> int:
        return len(self.waiting_for_me - {self.view.event or self.view.id})

    @property
    def must_move(self) -> bool:
        return any(turn.table == self.view.id for turn in self._turns)

    @property
    def my_last_move(self) -> ToldMove | None:
        moves = self.story.moves if self.story else []
        return next((move for move in reversed(moves) if move.seat == self.view.seat and move.round), None)

    @cached_property
    def unread(self) -> list[Message]:
        return messages_for(self.view, self.notebook, self.notebook.seen_message)

    def _seen_of(self, story: Story) -> int:
        seen = self.since.moves if story.number == self.since.results + 1 else 0
        return max(seen, self.view.dealt_hand.copied)
