"""The shapes of the answers, for the schema. The selectors build them, and a test holds the two together."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s

from games.bots import LEVELS
from games.engine import GAMES
from games.engine.moves import Action
from games.engine.standing_orders import Otherwise
from games.models.hands import Move
from games.models.tables import Table

Answer = s.Serializer[Any]


def _cards(**options: Any) -> s.ListField:
    return s.ListField(child=s.CharField(), **options)


def _numbers(**options: Any) -> s.ListField:
    return s.ListField(child=s.IntegerField(), **options)


class MoveSerializer(Answer):
    action = s.ChoiceField([action.value for action in Action])
    cards = _cards(required=False)


class SeatMoveSerializer(MoveSerializer):
    seat = s.IntegerField()


class PlayToBeatSerializer(Answer):
    seat = s.IntegerField()
    cards = _cards()


class HandViewSerializer(Answer):
    number = s.IntegerField()
    turn = s.IntegerField(help_text="What a move must name.")
    waiting = _numbers()
    due_at = s.DateTimeField(allow_null=True)
    leader = s.IntegerField(allow_null=True)
    cards = _cards()
    counts = _numbers()
    shown = s.ListField(child=_cards())
    sides = s.ListField(child=s.CharField(allow_null=True), help_text="Each seat's team, where I can be sure of it.")
    sealed = s.BooleanField(help_text="Whether the reveal is still being answered.")
    moves = SeatMoveSerializer(many=True)
    to_beat = PlayToBeatSerializer(allow_null=True)
    legal_moves = MoveSerializer(many=True)
    timeouts = _numbers(help_text="The places in `moves` of those made by a timeout.")
    by_my_orders = _numbers(help_text="The places in `moves` of those that my orders made.")
    order_pending = s.BooleanField(help_text="Whether my orders will answer this turn.")


class SeatSerializer(Answer):
    name = s.CharField()
    bot = s.BooleanField()
    total = s.IntegerField()
    player = s.IntegerField(allow_null=True)
    program = s.BooleanField()
    bot_level = s.ChoiceField(LEVELS, allow_null=True)
    minded = s.BooleanField(help_text="A bot moves for this person.")
    left = s.BooleanField()
    offered = s.BooleanField()
    successor = s.CharField(allow_null=True, help_text="Who takes the seat over at the next deal.")
    wants_stop = s.BooleanField()


@extend_schema_field(SeatSerializer)
class SeatField(s.Field[Any, Any, Any, Any]):
    """The schema would not say that a list's serializer allows null, but does of a field."""

    def to_representation(self, value: Any) -> Any:
        return SeatSerializer(value).data


class RematchSerializer(Answer):
    id = s.UUIDField()
    invite = s.CharField()


class InvitationSerializer(RematchSerializer):
    game = s.ChoiceField(list(GAMES))
    rules = s.DictField()
    hands = s.IntegerField()
    turn_seconds = s.IntegerField()
    practice = s.BooleanField()
    status = s.ChoiceField(Table.Status.choices)
    commitment = s.CharField(help_text="To the secret that every deal of this table comes from.")
    seats = s.ListField(child=SeatField(allow_null=True))


class TableViewSerializer(InvitationSerializer):
    bot_level = s.ChoiceField(LEVELS)
    public = s.BooleanField()
    chat_allowed = s.BooleanField()
    tracker_allowed = s.BooleanField()
    halt = s.ChoiceField(Table.Halt.choices, allow_null=True, help_text="Why no clock is running.")
    ending = s.ChoiceField(Table.Ending.choices, allow_null=True, help_text="Why the table finished.")
    rematch = RematchSerializer(allow_null=True)
    version = s.IntegerField()
    created_at = s.DateTimeField()
    changed_at = s.DateTimeField()
    randomness = s.ListField(child=s.CharField(), help_text="What I have added to the deals.")
    seat = s.IntegerField(allow_null=True)
    joins_next_hand = s.BooleanField()
    host = s.IntegerField(allow_null=True)
    results = s.ListField(child=_numbers())
    hand = HandViewSerializer(allow_null=True)


class TurnsSerializer(Answer):
    now = s.DateTimeField()
    tables = TableViewSerializer(many=True)


class OrdersSerializer(Answer):
    hand = s.IntegerField(allow_null=True)
    plays = s.ListField(child=_cards())
    otherwise = s.ChoiceField([choice.value for choice in Otherwise])
    spare_teammate = s.BooleanField()
    skipped = s.ListField(child=_cards(), help_text="Those of `plays` that I don't hold, or that are no combination.")
    suggested = s.ListField(child=_cards(), help_text="My hand's best split, weakest first.")


class CheckedPlaySerializer(Answer):
    legal = s.BooleanField()
    name = s.CharField(allow_null=True)
    code = s.CharField(allow_null=True)
    detail = s.CharField(allow_null=True)


class HolderSerializer(Answer):
    name = s.CharField()
    bot = s.BooleanField()


class AddedRandomnessSerializer(Answer):
    name = s.CharField()
    value = s.CharField()


class ProofSerializer(Answer):
    method = s.CharField()
    commitment = s.CharField()
    hand = s.IntegerField()
    secret = s.CharField()
    randomness = AddedRandomnessSerializer(many=True)
    first_seat = s.IntegerField()


class RecordSerializer(Answer):
    format = s.IntegerField()
    game = s.ChoiceField(list(GAMES))
    rules = s.DictField()
    leader = s.IntegerField(allow_null=True)
    deal = s.ListField(child=_cards())
    moves = SeatMoveSerializer(many=True)
    number = s.IntegerField()
    players = HolderSerializer(many=True)
    sources = s.ListField(child=s.ChoiceField(Move.Source.choices))
    times = s.ListField(child=s.DateTimeField())
    scores = _numbers()
    proof = ProofSerializer()


class HolidaySerializer(Answer):
    until = s.DateTimeField(allow_null=True)
    days_left = s.IntegerField()
