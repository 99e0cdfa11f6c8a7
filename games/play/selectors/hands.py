"""Ended hands, with every card face up."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.http import Http404
from django.utils.translation import gettext as _

from accounts.models import User
from config.refusals import Refused
from games.engine import dealing
from games.engine.moves import Action, SeatMove
from games.engine.records import Record
from games.play.models.hands import Hand, read_move
from games.play.models.seats import Tenure
from games.play.personas import personas_of
from games.play.selectors.access import Access, access_of, role_at


def ended_hand(table_id: UUID | str, number: int, player: User) -> Hand:
    hand = Hand.objects.filter(table__id=table_id, number=number).select_related("table").first()
    if hand is None or Access.RECORDS not in access_of(role_at(hand.table, player), hand.table):
        raise Http404
    _check_ended(hand)
    return hand


def record_of(hand: Hand) -> Record:
    moves = hand.moves.order_by("index").values_list("seat", "action", "cards")
    return hand.record(hand.table.engine, (read_move(*move) for move in moves))


def in_seat_order(moves: Sequence[SeatMove]) -> list[SeatMove]:
    """The answers of a reveal are logged as they come, which is no part of how the hand was played."""
    answers = [made for made in moves if made.move.action in (Action.REVEAL, Action.READY)]
    return [*sorted(answers), *moves[len(answers) :]]


def parting(mine: list[SeatMove], theirs: list[SeatMove]) -> int | None:
    """The place in their moves of the first that differs from mine. None if we played alike."""
    pairs = enumerate(zip(in_seat_order(mine), in_seat_order(theirs), strict=False))
    for index, (my_move, their_move) in pairs:
        if my_move != their_move:
            return theirs.index(their_move) if their_move.move.action in (Action.REVEAL, Action.READY) else index
    return None


def holders(hand: Hand) -> list[Tenure]:
    """Whom the hand was dealt to, by seat."""
    tenures = Tenure.objects.filter(table=hand.table_id, from_hand__lte=hand.number).select_related("player")
    return list({tenure.seat: tenure for tenure in tenures.order_by("seat", "from_hand")}.values())


def holder_names(tenures: list[Tenure]) -> list[str]:
    return [who.name for who in personas_of(tenures)]


def seat_in(hand: Hand, player: User) -> int | None:
    return next((tenure.seat for tenure in holders(hand) if tenure.player_id == player.pk), None)


def record_json(hand: Hand) -> dict[str, Any]:
    _check_ended(hand)
    made = list(hand.moves.order_by("index").values_list("source", "made_at"))
    return {
        **record_of(hand).as_json(),
        "number": hand.number,
        "players": _players(holders(hand)),
        "sources": [source for source, _made_at in made],
        "times": [made_at.isoformat() for _source, made_at in made],
        "scores": hand.scores,
        "proof": _proof(hand.original),
    }


def _players(tenures: list[Tenure]) -> list[dict[str, Any]]:
    """A record is kept outside the site, so it names a bot as every release has: by its seat."""
    return [
        {"name": who.name if who.player else _("Bot %(seat)d") % {"seat": seat}, "bot": who.player is None}
        for seat, who in enumerate(personas_of(tenures))
    ]


def _check_ended(hand: Hand) -> None:
    if hand.ended_at is None:
        raise Refused("hand_in_play", _("This hand has not ended, so its cards are still secret."))


def _proof(hand: Hand) -> dict[str, Any]:
    people = User.objects.in_bulk([added["player"] for added in hand.randomness if added["player"]])
    return {
        "method": dealing.METHOD,
        "commitment": hand.table.commitment,
        "hand": hand.number,
        "secret": hand.table.secret_of_hand(hand.number),
        "randomness": [_credited(added, people) for added in hand.randomness],
        "first_seat": hand.first_seat,
    }


def _credited(added: dict[str, Any], people: dict[int, User]) -> dict[str, str]:
    if "restored_at" in added:
        return {"name": _("Restored from a backup"), "value": added["value"], "restored_at": added["restored_at"]}
    return {"name": people[added["player"]].name, "value": added["value"]}
