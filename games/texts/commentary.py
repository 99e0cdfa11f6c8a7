"""A hand told move by move, with every card face up."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine.game import Ranking
from games.engine.moves import Action, Move
from games.engine.records import Record
from games.texts import combination_name, in_order


class Told(NamedTuple):
    number: int
    """From 1: the count of moves made once this one is."""
    seat: int
    player: str
    words: str
    cards: list[str]
    leads: bool
    """Whether it is the first move of a round."""


def move_name(ranking: Ranking, move: Move) -> str:
    if move.action is Action.PLAY:
        return combination_name(ranking, move.cards)
    return {Action.PASS: _("Pass"), Action.REVEAL: _("Reveal"), Action.READY: _("Ready")}[move.action]


def tell(record: Record, players: Sequence[str]) -> list[Told]:
    ranking = record.game.ranking(record.rules)
    return [
        Told(
            number=number,
            seat=seat,
            player=players[seat],
            words=move_name(ranking, move),
            cards=in_order(ranking, move.cards),
            leads=move.action is Action.PLAY and before.top is None,
        )
        for number, (before, (seat, move)) in enumerate(zip(record.states(), record.moves, strict=False), 1)
    ]
