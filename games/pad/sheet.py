"""A hand on the pad as one person sees it. Pages read it, and the API sends it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Self
from uuid import UUID

from django.db.models import TextChoices
from django.utils.translation import pgettext_lazy

from accounts.models import User
from accounts.players import names_of
from games.engine.tallies import Marks
from games.pad.models import PadHand
from games.points.models import Entry


class Status(TextChoices):
    WAITING = "waiting", pgettext_lazy("score pad", "Waiting to be confirmed")
    COUNTED = "counted", pgettext_lazy("score pad", "Counted")
    VOIDED = "voided", pgettext_lazy("score pad", "Voided")
    DROPPED = "dropped", pgettext_lazy("score pad", "Dropped")
    EXPIRED = "expired", pgettext_lazy("score pad", "Never confirmed")


@dataclass(frozen=True)
class Line:
    player: int
    name: str
    marks: Marks
    score: int
    confirmed: bool
    objected: bool


@dataclass(frozen=True)
class Sheet:
    id: UUID
    game: str
    rules: dict[str, Any]
    entered_by: int
    entered_by_name: str
    entered_at: datetime
    by_admin: bool
    status: Status
    void_reason: str | None
    players: list[Line]
    may_confirm: bool
    may_object: bool

    @classmethod
    def of(cls, hand: PadHand, viewer: User | None) -> Self:
        """For a hand that came from `selectors.hands`, with its lines and entries."""
        lines = list(hand.lines.all())
        called = names_of([hand.entered_by, *(line.player for line in lines)])
        reversal = next((entry for entry in hand.entries.all() if entry.kind == Entry.Kind.VOID), None)
        status = Status.VOIDED if reversal else Status(hand.stage)
        if status == Status.WAITING and not hand.is_waiting:
            status = Status.EXPIRED
        mine = next((line for line in lines if line.player == viewer), None)
        awaits_my_word = status == Status.WAITING and viewer != hand.entered_by
        return cls(
            id=hand.id,
            game=hand.game,
            rules=hand.rules,
            entered_by=hand.entered_by_id,
            entered_by_name=called[hand.entered_by_id],
            entered_at=hand.entered_at,
            by_admin=hand.by_admin,
            status=status,
            void_reason=reversal.reason if reversal else None,
            players=[
                Line(
                    player=line.player_id,
                    name=called[line.player_id],
                    marks=Marks(**line.marks),
                    score=line.score,
                    confirmed=bool(line.confirmed_at),
                    objected=bool(line.objected_at),
                )
                for line in lines
            ],
            may_confirm=bool(mine and (awaits_my_word or (status == Status.COUNTED and mine.objected_at))),
            may_object=bool(mine and status in (Status.WAITING, Status.COUNTED) and not mine.objected_at),
        )
