from rest_framework import serializers

from games.bots.reasons import Code
from games.play.serializers.responses import MoveSerializer, RecordSerializer, Shape
from games.replays.models import Review


class ShareLinkSerializer(Shape):
    token = serializers.CharField(help_text="For `GET replays/TOKEN/`.")
    url = serializers.URLField(help_text="The replay's page, which needs no account.")


class SharedRecordSerializer(RecordSerializer):
    proof = None  # type: ignore[assignment]


class MistakeSerializer(Shape):
    index = serializers.IntegerField(help_text="Of the move in the hand's record, from 0.")
    played = MoveSerializer()
    better = MoveSerializer()
    points = serializers.FloatField(help_text="How much more the better move scores on average.")


class OptionSerializer(Shape):
    move = MoveSerializer()
    points = serializers.FloatField(help_text="The score to expect after it.")
    error = serializers.FloatField(help_text="The standard error of `points`.")


class DecisionSerializer(MistakeSerializer):
    mistake = serializers.BooleanField(help_text="Whether `points` is clear of the noise.")
    reason = serializers.CharField(allow_null=True, help_text="Why it was a mistake, if the position shows why.")
    reason_kind = serializers.ChoiceField([code.value for code in Code], allow_null=True)
    options = OptionSerializer(many=True, help_text="The best few and the played one, best first.")


class ReviewSerializer(Shape):
    status = serializers.ChoiceField(Review.Status.values)
    seat = serializers.IntegerField()
    deal = serializers.FloatField(allow_null=True, help_text="What my cards were worth before any move.")
    lost = serializers.FloatField(allow_null=True, help_text="The sum of the decisions' `points`.")
    luck = serializers.FloatField(allow_null=True, help_text="The rest. My score is `deal` - `lost` + `luck`.")
    decisions = DecisionSerializer(many=True, help_text="Each choice of mine, or of my orders, among several moves.")
    mistakes = MistakeSerializer(many=True, help_text="The three costliest at most, in the order made.")
