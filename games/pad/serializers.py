from typing import Any

from rest_framework import serializers

from accounts.names import MAX_NAME_LENGTH
from config.rest.fields import Flag, Options, Whole
from games.engine import GAMES
from games.engine.tallies import Marks
from games.pad.sheet import Status
from games.play.serializers.requests import LARGEST_NUMBER, GameSerializer
from games.play.serializers.responses import Shape


class NewPadLineSerializer(Options):
    player = Whole(min_value=1, max_value=LARGEST_NUMBER)
    cards_left = Whole(required=False, allow_null=True, help_text="Big Two: 0 for the winner.")
    highest_card = Flag(required=False, help_text="Big Two: the 2 of the highest suit is among the cards left.")
    red = Flag(required=False, help_text="Red Ten: was dealt a red ten.")
    revealed = Flag(required=False, help_text="Red Ten.")
    out = Whole(required=False, allow_null=True, help_text="Red Ten: the place among those who went out, from 1.")

    def to_internal_value(self, data: Any) -> tuple[int, Marks]:
        if not isinstance(data, dict):
            self.fail("invalid", datatype=type(data).__name__)
        fields = super().to_internal_value(data)
        return fields.pop("player"), Marks(**fields)


class NewPadHandSerializer(GameSerializer):
    players = serializers.ListField(child=NewPadLineSerializer(), max_length=max(game.seats for game in GAMES.values()))


class PadLineSerializer(Shape):
    player = serializers.IntegerField()
    name = serializers.CharField()
    cards_left = serializers.IntegerField(source="marks.cards_left", allow_null=True)
    highest_card = serializers.BooleanField(source="marks.highest_card")
    red = serializers.BooleanField(source="marks.red")
    revealed = serializers.BooleanField(source="marks.revealed")
    out = serializers.IntegerField(source="marks.out", allow_null=True)
    score = serializers.IntegerField()
    confirmed = serializers.BooleanField()
    objected = serializers.BooleanField()


class PadHandSerializer(Shape):
    id = serializers.UUIDField()
    game = serializers.ChoiceField(list(GAMES))
    rules = serializers.DictField()
    entered_by = serializers.IntegerField()
    entered_at = serializers.DateTimeField()
    by_admin = serializers.BooleanField()
    status = serializers.ChoiceField(Status.values)
    void_reason = serializers.CharField(allow_null=True)
    players = PadLineSerializer(many=True)
    may_confirm = serializers.BooleanField()
    may_object = serializers.BooleanField()


class PeopleQuery(Shape):
    q = serializers.CharField(required=False, max_length=MAX_NAME_LENGTH, help_text="Part of a name, or a number.")


class PersonSerializer(Shape):
    id = serializers.IntegerField()
    name = serializers.CharField()
