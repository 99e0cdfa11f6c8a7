"""What deserves a flourish at the table. js/table/moments.js stages each kind."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from django.utils.translation import gettext as _

from games.engine.cards import Cards, names
from games.engine.moves import Action, Kind
from games.engine.red_ten.rules import RED_TENS
from games.engine.views import SeatView
from games.site.table.results import HandResult
from games.site.table.story import Story

# These are rare enough for a bomb's moment even where the house rules make them no bombs.
_MIGHTY = (Kind.QUAD, Kind.FOUR_OF_A_KIND, Kind.STRAIGHT_FLUSH, Kind.DOUBLE_JOKER)


@dataclass(frozen=True)
class Moment:
    kind: Literal["bomb", "red-ten", "last-card", "four-tens", "win"]
    title: str
    detail: str = ""
    cards: Sequence[str] = ()
    seat: int | None = None
    """Where it shows, if not in the middle."""
    spoken: str = ""
    """What a screen reader would not learn from the move itself."""


def moments_of_move(story: Story, index: int) -> list[Moment]:
    return [*_bomb(story, index), *_red_tens(story, index), *_last_card(story, index)]


def moment_of_results(results: Sequence[HandResult]) -> Moment | None:
    for result in results:
        if winner := result.won_at_the_deal:
            return Moment("four-tens", _("Four tens!"), winner.who.name, result.four_tens)
    mine = results[-1].mine if results else None
    return Moment("win", _("You win!"), f"+{mine.score}") if mine and mine.score > 0 else None


def _bomb(story: Story, index: int) -> Iterator[Moment]:
    move, hand = story.moves[index], story.snapshots[index + 1].view
    played = hand.ranking.classify(hand.moves[index].move.cards) if move.action is Action.PLAY else None
    if played and played.kind in hand.ranking.beaten_by[Kind.SINGLE]:
        yield Moment("bomb", _("Bomb!"), move.label, move.cards, spoken=_("Bomb!"))
    elif played and played.kind in _MIGHTY:
        yield Moment("bomb", move.label, cards=move.cards)


def _red_tens(story: Story, index: int) -> Iterator[Moment]:
    before, after = story.snapshots[index], story.snapshots[index + 1]
    for seat, side in enumerate(after.public_sides):
        unmasked = RED_TENS & _seen_from(after.view, seat) & ~_seen_from(before.view, seat)
        if side and unmasked:
            spoken = _("%(name)s: a red ten!") % {"name": _("You") if seat == after.view.seat else story.names[seat]}
            yield Moment("red-ten", _("Red ten!"), cards=names(unmasked), seat=seat, spoken=spoken)


def _seen_from(hand: SeatView, seat: int) -> Cards:
    return hand.shown[seat] | sum(move.cards for mover, move in hand.moves if mover == seat)


def _last_card(story: Story, index: int) -> Iterator[Moment]:
    move = story.moves[index]
    if move.action is Action.PLAY and story.snapshots[index + 1].view.counts[move.seat] == 1:
        yield Moment("last-card", _("Last card!"), seat=move.seat, spoken=_("Last card!"))
