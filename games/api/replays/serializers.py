from rest_framework import serializers

from games.api.play.answers import Answer, MoveSerializer, RecordSerializer
from games.models.replays import Review


class ShareLinkSerializer(Answer):
    token = serializers.CharField(help_text="For `GET replays/TOKEN/`.")
    url = serializers.URLField(help_text="The replay's page, which needs no account.")


class SharedRecordSerializer(RecordSerializer):
    proof = None  # type: ignore[assignment]


class MistakeSerializer(Answer):
    index = serializers.IntegerField(help_text="Of the move in the hand's record, from 0.")
    played = MoveSerializer()
    better = MoveSerializer()
    points = serializers.FloatField(help_text="How much more the better move scores on average.")


class ReviewSerializer(Answer):
    status = serializers.ChoiceField(Review.Status.values)
    seat = serializers.IntegerField()
    mistakes = MistakeSerializer(many=True)
