"""What a match's page shows beyond the event's view."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest

from accounts.players import player_of
from games.events.event_view import EventView, MatchSeat, MyHand
from games.events.models.events import Event
from games.events.selectors.hands import hands_of

ENDED_SHOWN = 32


@dataclass(frozen=True)
class SeatLine:
    number: int
    holder: MatchSeat | None
    mine: bool
    may_offer: bool
    may_remove: bool


def context(request: HttpRequest, event: Event, view: EventView) -> dict[str, Any]:
    player = player_of(request)
    hands = hands_of(event, player)
    in_play = [hand for hand in hands if hand.view]
    return {
        "in_play": [(hand, _awaited(hand)) for hand in in_play],
        "ended": [hand for hand in reversed(hands) if not hand.view][:ENDED_SHOWN],
        "followed": [hand.view for hand in in_play],
        "chat_table": (in_play or hands)[-1].table if hands else None,
        "seat_lines": [_seat_line(view, number, player.pk) for number in range(len(view.seats))],
        "winners": [row.name for row in view.standings if row.rank == 1 and row.score > 0],
    }


def _awaited(hand: MyHand) -> list[str]:
    assert hand.view
    return [hand.view.holders[seat].label for seat in hand.view.dealt_hand.waiting]


def _seat_line(view: EventView, number: int, player_id: int) -> SeatLine:
    holder, is_host = view.seats[number], view.host == player_id
    mine = holder is not None and holder.player == player_id
    unattended = holder is not None and (holder.player is None or holder.away or holder.left)
    deals_on = view.ongoing and view.status == Event.Status.PLAYING and not view.closed
    return SeatLine(
        number,
        holder,
        mine,
        may_offer=deals_on and (mine or (is_host and unattended)),
        may_remove=view.status == Event.Status.OPEN and is_host and bool(holder and holder.player) and not mine,
    )
