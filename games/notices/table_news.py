"""What a notice says of a table. A lock screen or a group chat may show it, so it tells only what every seat sees:
never the player's cards or side, and nothing of their orders."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from django.utils.translation import gettext as _

from config.links import site_url
from games.engine.moves import Action, SeatMove
from games.engine.views import SeatView
from games.notices.message import Section
from games.notices.models import Notice
from games.notices.phrases import RESTORED, listed, moment_text, signed
from games.notices.seat_news import seatless_section, successor_lines
from games.play.models.tables import Table
from games.play.selectors.stints import Stint, stints_of
from games.play.table_view import TableView
from games.texts import game_name, play_name

Kind = Notice.Kind
MOST_RESULTS = 3
MOST_MOVES = 5


def table_section(view: TableView, notices: Sequence[Notice]) -> Section:
    kinds = {notice.kind for notice in notices}
    if section := seatless_section(view, kinds):
        return section
    stints = stints_of(view)
    mine = [stint for stint in stints if stint.who.player == notices[0].player_id]
    lines = list(_results(view, mine, sorted(notice.number for notice in notices if notice.kind == Kind.RESULT)))
    if kinds & {Kind.RESULT, Kind.ENDED} and view.results:
        lines.append(_totals(view, stints))
    lines += successor_lines(view)
    if mine and view.seat is None:
        lines.append(_("You no longer sit at this table."))
    if Kind.ENDED in kinds and view.ending:
        lines.insert(0, str(Table.Ending(view.ending).label))
    if Kind.RESTORED in kinds:
        lines.append(str(RESTORED))
    if Kind.MINDED in kinds:
        lines.append(_("Your time ran out three times in a row, so a bot is moving for you."))
        if Kind.SEAT_PROMISED not in kinds:
            lines.append(_("Its scores count as yours. One tap at the table takes your seat back."))
    if view.halt == Table.Halt.ASLEEP:
        lines.append(_("The table is asleep until someone comes back."))
    if view.seat_view and kinds & {Kind.TURN, Kind.REMINDER}:
        lines += _turn(view, view.seat_view)
    heading = _heading(kinds, view) % {"game": game_name(view.game)}
    return Section(heading, tuple(lines), site_url("table", view.id))


def _heading(kinds: set[str], view: TableView) -> str:
    if Kind.REMINDER in kinds:
        return _("Your time is running out at %(game)s")
    if Kind.TURN in kinds:
        return _("Your turn at %(game)s")
    if Kind.SEAT_PROMISED in kinds:
        return _("Your seat at %(game)s is being handed on")
    if Kind.MINDED in kinds:
        return _("A bot is minding your seat at %(game)s")
    if view.status == Table.Status.FINISHED:
        return _("Your table of %(game)s has finished")
    if Kind.RESTORED in kinds:
        return _("Your table of %(game)s was restored")
    return _("A hand of %(game)s has ended")


def _results(view: TableView, mine: list[Stint], numbers: list[int]) -> Iterator[str]:
    for number in numbers[-MOST_RESULTS:]:
        for stint in mine:
            if (score := stint.score_in(number)) is not None:
                facts = {"score": signed(score), "number": number, "hands": view.hands}
                yield _("You scored %(score)s in hand %(number)d of %(hands)d.") % facts


def _totals(view: TableView, stints: list[Stint]) -> str:
    ranked = sorted((stint for stint in stints if stint.scores), key=lambda stint: -stint.total)
    sentence = _("Final totals: %(totals)s.") if view.status == Table.Status.FINISHED else _("Totals: %(totals)s.")
    return sentence % {"totals": listed([f"{stint.who.label} {signed(stint.total)}" for stint in ranked])}


def _turn(view: TableView, hand: SeatView) -> Iterator[str]:
    names = [seat.label for seat in view.holders]
    since_mine = list(takewhile(lambda made: made.seat != hand.seat, reversed(hand.moves)))
    if len(hand.moves) - len(since_mine) - 1 in view.dealt_hand.timeouts:
        yield _("Your time ran out on your last turn.")
    for made in reversed(since_mine[:MOST_MOVES]):
        if sentence := _move(made, names[made.seat], hand):
            yield sentence
    if hand.sealed:
        yield _("The cards are dealt, and everyone answers before play begins.")
    elif hand.to_beat is None:
        yield _("You lead.")
    counts = [f"{name} {count}" for name, count in zip(names, hand.counts, strict=True)]
    yield _("Cards left: %(counts)s.") % {"counts": listed(counts)}
    if due_at := view.dealt_hand.due_at:
        yield _("Move by %(deadline)s.") % {"deadline": moment_text(due_at)}


def _move(made: SeatMove, name: str, hand: SeatView) -> str | None:
    match made.move.action:
        case Action.PLAY if combination := hand.ranking.classify(made.move.cards):
            return _("%(name)s played: %(play)s.") % {"name": name, "play": play_name(combination)}
        case Action.PASS:
            return _("%(name)s passed.") % {"name": name}
        case Action.REVEAL:
            return _("%(name)s revealed.") % {"name": name}
    return None
