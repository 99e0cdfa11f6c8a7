"""The log: each hand's deal, and its moves. Everything else about play can be worked out from these."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.engine.cards import from_names
from games.engine.game import Game
from games.engine.moves import Action, Move, SeatMove
from games.engine.records import Record
from games.play.models.tables import Table


class Hand(models.Model):
    DEAL_FIELDS = ("leader", "deal", "first_seat", "randomness")

    table = models.ForeignKey(Table, models.CASCADE, related_name="hands", db_index=False)
    number = models.PositiveSmallIntegerField()
    rules = models.JSONField(blank=True)
    leader = models.PositiveSmallIntegerField(null=True, blank=True)
    dealt_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True, blank=True)
    scores = models.JSONField(null=True, blank=True)

    # Nobody may see the fields from here on until the hand has ended.
    deal = models.JSONField(editable=False)
    first_seat = models.PositiveSmallIntegerField(editable=False, help_text="Who was dealt to first.")
    randomness = models.JSONField(default=list, editable=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="hand_once")]

    def __str__(self) -> str:
        return f"Hand {self.number}"

    @property
    def original(self) -> "Hand":
        """The hand for which these cards were shuffled, which for a retry is another."""
        return self.table.retry_of.original if self.table.retry_of else self

    def record(self, game: Game, moves: Iterable[SeatMove] = ()) -> Record:
        return Record(game, self.rules, tuple(map(from_names, self.deal)), self.leader, tuple(moves))


class LoggedMove(models.Model):
    class Source(models.TextChoices):
        PLAYER = "player", _("Player")
        ORDER = "order", _("Standing order")
        BOT = "bot", _("Bot")
        TIMEOUT = "timeout", _("Timeout")
        COPIED = "copied", _("As the first time")

    table = models.ForeignKey(Table, models.CASCADE, related_name="moves", db_index=False)
    hand = models.ForeignKey(Hand, models.CASCADE, related_name="moves", db_index=False)
    index = models.PositiveSmallIntegerField()
    turn = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField()
    action = models.CharField(max_length=10, choices=[(action.value, action.value) for action in Action])
    cards = models.CharField(max_length=40, blank=True)
    source = models.CharField(max_length=10, choices=Source)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        db_table = "games_move"
        constraints = [
            models.UniqueConstraint(fields=["hand", "index"], name="move_once_in_hand"),
            models.UniqueConstraint(fields=["table", "turn", "seat"], name="move_once_in_turn"),
        ]

    def __str__(self) -> str:
        return f"Move {self.index}"

    def save(self, **options: Any) -> None:
        if not self._state.adding:
            raise TypeError("A move is never changed.")
        super().save(**options)


@lru_cache(4096)
def read_move(seat: int, action: str, cards: str) -> SeatMove:
    """The engine's form of a stored move."""
    return SeatMove(seat, Move(Action(action), from_names(cards.split())))
