"""The felt at one moment of a hand: who sits where, what each last did, and what is asked of me."""

from dataclasses import dataclass
from functools import reduce
from operator import and_

from django.utils.translation import gettext as _

from games.engine.cards import names
from games.engine.moves import PASS, REVEAL, Action
from games.engine.views import SeatView
from games.play.table_view import SeatHolder, TableView
from games.site.table.moments import Moment, moments_of_move
from games.site.table.story import Story, ToldMove
from games.texts import card_name, role_name
from games.texts.cards import play_phrase
from games.texts.stakes import Stakes, reveal_stakes


@dataclass(frozen=True)
class FeltSeat:
    seat: int
    position: int
    """Counterclockwise from my own, which is 0."""
    holder: SeatHolder
    total: int
    count: int
    waited_for: bool
    answered: bool
    side: str
    side_name: str
    side_is_secret: bool
    shown: list[str]
    last: ToldMove | None
    to_beat: bool
    beaten: bool
    fresh: bool


@dataclass(frozen=True)
class Felt:
    places: list[FeltSeat]
    prompt: str
    my_turn: bool
    doubled: bool
    stakes: Stakes | None
    just_made: ToldMove | None
    moments: list[Moment]
    round: int
    round_is_over: bool


def felt_at(view: TableView, story: Story, made: int, *, animated: bool = False) -> Felt:
    """After `made` moves of the story's hand."""
    hand, public_sides = story.snapshots[made]
    seats, moves = view.holders, story.moves[:made]
    last = moves[-1] if moves else None
    latest = {move.seat: move for move in moves if move.round == moves[-1].round}
    last_to_play = next((move.seat for move in reversed(moves) if move.action is Action.PLAY), None)
    results = view.results[: story.number - 1]
    played = sum(move.cards for _seat, move in hand.moves)
    places = [
        FeltSeat(
            seat=seat,
            position=(seat - (hand.seat or 0)) % len(seats),
            holder=holder,
            total=sum(scores[seat] for scores in results[holder.since_hand - 1 :]),
            count=hand.counts[seat],
            waited_for=seat in hand.waiting,
            answered=hand.sealed and seat not in hand.waiting,
            side=side or "",
            side_name=role_name(side or ""),
            side_is_secret=side != public_sides[seat],
            shown=names(hand.shown[seat] & ~played),
            last=latest.get(seat),
            to_beat=seat == hand.to_beat_seat or (not hand.waiting and seat == last_to_play),
            beaten=seat != last_to_play,
            fresh=animated and last is not None and seat == last.seat,
        )
        for seat, (holder, side) in enumerate(zip(seats, hand.sides, strict=True))
    ]
    # Read aloud, the seats come in the order of play, ending with mine.
    places.sort(key=lambda place: (place.position - 1) % len(seats))
    return Felt(
        places=places,
        prompt=_prompt(hand, story),
        my_turn=hand.seat in hand.waiting,
        doubled=any(hand.shown),
        stakes=reveal_stakes(hand) if hand.sealed and hand.seat is not None else None,
        just_made=last if animated else None,
        moments=moments_of_move(story, last.index) if last and animated else [],
        round=last.round if last else 0,
        round_is_over=bool(played and hand.waiting and hand.to_beat is None),
    )


def _prompt(hand: SeatView, story: Story) -> str:
    if not hand.waiting:
        return _("The hand is over.")
    if hand.seat in hand.waiting:
        return _ask(hand)
    if len(hand.waiting) > 1:
        return _("Waiting for the others to answer.")
    return _("Waiting for %(name)s.") % {"name": story.names[hand.waiting[0]]}


def _ask(hand: SeatView) -> str:
    if hand.sealed:
        return _("Reveal, or keep your team secret?") if REVEAL in hand.legal_moves else _("Are you ready?")
    if hand.to_beat is None:
        required = reduce(and_, (move.cards for move in hand.legal_moves))
        if required and not hand.moves:
            return _("Your lead. Include the %(card)s.") % {"card": card_name(required)}
        return _("Your lead. Play what you like.")
    if hand.legal_moves == (PASS,):
        return _("Your turn. You can't beat it.")
    return _("Your turn to beat %(play)s.") % {"play": play_phrase(hand.to_beat)}
